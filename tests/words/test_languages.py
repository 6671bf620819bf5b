"""Every language says all that English does, with the same values, and nothing more."""

import pytest

from scripts.page_types import is_sentence, sentence_type
from thirtyone.words.catalogue import ENGLISH, PLACEHOLDER
from thirtyone.words.languages import catalogues
from thirtyone.words.names import checked_name
from thirtyone.words.refusal import Refusal

BUILT_IN_FORMS = {"and", "or", "who", "commas", "cards"}
TERMS_OF_THE_CODE = {"language", "you", "players", "card"}
GRAMMAR = {"zero", "one", "two", "few", "many", "other", "you", "you-and"}
pytestmark = pytest.mark.parametrize("language", catalogues())


def sentences(entry, path=""):
    if is_sentence(entry):
        return {path: entry}
    parts = (sentences(inner, f"{path}.{name}") for name, inner in entry.items())
    return {name: sentence for part in parts for name, sentence in part.items()}


def outside_terms(language):
    return sentences({k: entry for k, entry in catalogues()[language].items() if k != "terms"})


def choices(entry, taken=()):
    """Each way through a sentence's cases, with its text."""
    if isinstance(entry, str):
        yield taken, entry
        return
    for case, inner in entry.items():
        if case != "?":
            yield from choices(inner, (*taken, (entry["?"], case)))


def test_it_has_the_entries_of_english_and_each_takes_the_same_values(language):
    ours, english = (
        {path: sentence_type(entry) for path, entry in outside_terms(code).items()}
        for code in (language, "en")
    )
    assert ours == english


def test_it_has_the_cases_of_english_and_one_for_whatever_is_left(language):
    def cases(entry):
        return {step for taken, _ in choices(entry) for step in taken}

    ours, english = (sentences(catalogues()[code]) for code in (language, "en"))
    for path in ours.keys() & english.keys():
        of_meaning = [{s for s in cases(e[path]) if s[1] not in GRAMMAR} for e in (ours, english)]
        assert path.startswith(".terms") or of_meaning[0] == of_meaning[1], path
        by_grammar = {value for value, case in cases(ours[path]) if case in GRAMMAR}
        assert {(value, "other") for value in by_grammar} <= cases(ours[path]), path


def test_its_terms_are_those_that_it_uses(language):
    texts = [text for e in sentences(catalogues()[language]).values() for _, text in choices(e)]
    forms = {form.lower() for text in texts for _, form in PLACEHOLDER.findall(text) if form}
    assert set(catalogues()[language]["terms"]) == forms - BUILT_IN_FORMS | TERMS_OF_THE_CODE


def test_no_sentence_is_left_in_english(language):
    def long_texts(code):
        texts = (text for entry in outside_terms(code).values() for _, text in choices(entry))
        return {text for text in texts if sum(map(str.isalpha, PLACEHOLDER.sub("", text))) > 8}

    assert bool(long_texts(language) & long_texts("en")) == (language == "en")


def test_nobody_is_called_what_the_reader_is(language):
    with pytest.raises(Refusal, match="choose another name"):
        checked_name(catalogues()[language]["you"].upper(), [])


def test_its_cards_show_letters_that_the_art_has(language):
    art = (ENGLISH.parent.parent / "art/cards.svg").read_text(encoding="utf-8")
    assert all(f'id="rank-{catalogues()[language]["index"][rank]}"' in art for rank in "JQ")
