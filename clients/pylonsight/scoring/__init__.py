"""A flight's events, held against what was really there."""

from pylonsight.scoring.score import Outcome, Score, score
from pylonsight.scoring.truth import Truth, read_truth

__all__ = ["Outcome", "Score", "Truth", "read_truth", "score"]
