"""Gymnasium environments. Importing this registers outcry/ForSale-v0 and outcry/HighBid-v0."""

import gymnasium

from ..batch import Mask, Observation
from ..policy import Policy, as_bot
from .env import OutcryEnv
from .vector import OutcryVectorEnv

__all__ = ["Mask", "Observation", "OutcryEnv", "OutcryVectorEnv", "Policy", "as_bot"]

for _id, _type in {"outcry/ForSale-v0": "for-sale", "outcry/HighBid-v0": "high-bid"}.items():
    gymnasium.register(
        _id,
        entry_point="outcry.gym:OutcryEnv",
        vector_entry_point="outcry.gym:OutcryVectorEnv",
        kwargs={"type": _type},
    )
