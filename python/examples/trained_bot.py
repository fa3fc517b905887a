"""Plays what self_play.py saved, at three-seat For Sale: in the arena, or on a server."""

from sb3_contrib import MaskablePPO
from self_play import MODEL_FILE, weighted

from outcry import run
from outcry.gym import Mask, Observation, as_bot

model = MaskablePPO.load(MODEL_FILE)


def policy(observation: Observation, mask: Mask) -> int:
    action, _ = model.predict(weighted(observation), action_masks=mask, deterministic=True)
    return int(action)


run(as_bot(policy))
