"""What staff and evaluators are asked. A score is the place of the answer in its question, from 1."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

from recommender.engine import fahp
from recommender.models.knowledge import Criterion

# How many times more one thing matters than another, on Saaty's scale.
DEGREES = {9: "overwhelmingly more", 5: "far more", 3: "clearly more", 2: "slightly more"}
RATIOS = (*DEGREES, 1, *(1 / times for times in reversed(DEGREES)))


@dataclass(frozen=True)
class Question:
    key: str
    text: str
    answers: tuple[str, ...]
    # Too many words for a row of buttons.
    listed: bool = False


RELEVANCE = Question("relevance", "Relevance", tuple(str(score) for score in range(1, 11)))


def about(criterion: Criterion) -> Question:
    return Question(criterion.key, str(criterion), criterion.labels)


@dataclass(frozen=True)
class Pairing:
    """The pairwise comparisons of some things, given as {key: name}."""

    names: Mapping[str, str]

    @property
    def pairs(self) -> dict[str, tuple[str, str]]:
        return {f"{a}:{b}": (a, b) for a, b in combinations(self.names, 2)}

    @property
    def questions(self) -> list[Question]:
        return [
            Question(
                key, f"{self.names[a]} or {self.names[b]}", tuple(self._say(a, b, each) for each in RATIOS), listed=True
            )
            for key, (a, b) in self.pairs.items()
        ]

    def weights(self, *people: Mapping[str, int]) -> dict[str, float]:
        return fahp.weights(list(self.names), [self._comparisons(scores) for scores in people])

    def consistency_ratio(self, scores: Mapping[str, int]) -> float:
        return fahp.consistency_ratio(list(self.names), self._comparisons(scores))

    def contradiction(self, scores: Mapping[str, int]) -> str:
        """The answers that cannot all hold, in words; empty if they agree well enough."""
        answers = fahp.contradiction(list(self.names), self._comparisons(scores))
        return "; ".join(self._say(*answer) for answer in answers)

    def _comparisons(self, scores: Mapping[str, int]) -> fahp.Comparisons:
        return {pair: RATIOS[scores[key] - 1] for key, pair in self.pairs.items()}

    def _say(self, a: str, b: str, ratio: float) -> str:
        if ratio == 1:
            return f"{self.names[a]} and {self.names[b]} count equally"
        more, less = (a, b) if ratio > 1 else (b, a)
        return f"{self.names[more]} counts {DEGREES[round(max(ratio, 1 / ratio))]} than {self.names[less]}"
