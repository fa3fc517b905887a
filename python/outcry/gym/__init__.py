"""Gymnasium environments. Importing this registers outcry/ForSale-v0 and outcry/HighBid-v0."""

import gymnasium

from .env import Mask, Observation, OutcryEnv, Policy, as_bot

__all__ = ["Mask", "Observation", "OutcryEnv", "Policy", "as_bot"]

gymnasium.register("outcry/ForSale-v0", "outcry.gym:OutcryEnv", kwargs={"type": "for-sale"})
gymnasium.register("outcry/HighBid-v0", "outcry.gym:OutcryEnv", kwargs={"type": "high-bid"})
