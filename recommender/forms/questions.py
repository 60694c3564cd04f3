from collections.abc import Iterable, Mapping
from typing import Any

from django import forms

from recommender.knowledge.questions import Question


def question_field(question: Question, *, required: bool = False) -> forms.TypedChoiceField:
    answers: list[tuple[object, str]] = list(enumerate(question.answers, 1))
    return forms.TypedChoiceField(
        label=question.text[:1].upper() + question.text[1:],
        choices=[("", "Choose…"), *answers] if question.listed else answers,
        coerce=int,
        empty_value=None,
        required=required,
        widget=forms.Select if question.listed else forms.RadioSelect,
    )


class QuestionsForm(forms.Form):
    """A field for each question, named by its key."""

    def __init__(self, questions: Iterable[Question], *arguments: Any, required: bool = False, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields |= {question.key: question_field(question, required=required) for question in questions}

    @property
    def changed_scores(self) -> Mapping[str, int]:
        return {key: self.cleaned_data[key] for key in self.changed_data if self.cleaned_data[key]}
