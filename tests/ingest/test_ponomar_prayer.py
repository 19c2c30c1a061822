from damsym.engine.language import Kind
from tests.support import read


def prayer(write, content):
    return next(read(write("NiceneCreed.xml", f"<COMMONPRAYER>{content}</COMMONPRAYER>")))


def test_the_text_is_taken_from_attributes_and_the_title_from_the_name(write):
    creed = prayer(write, '<HEADER Value="Σύμβολον"/><TEXT Value="Πιστεύω εἰς \nἕνα Θεόν."/><TEXT Value="Ἀμήν."/>')
    assert (creed.id, creed.work.title) == ("", "Nicene Creed")
    assert [(unit.citation, unit.text, unit.kind) for unit in creed.units] == [
        ("1", "Σύμβολον", Kind.HEADING),
        ("1", "Πιστεύω εἰς ἕνα Θεόν.", Kind.TEXT),
        ("2", "Ἀμήν.", Kind.TEXT),
    ]


def test_html_in_a_value_is_markup_but_an_editors_brackets_are_text(write):
    creed = prayer(write, '<HEADER Value=""/><TEXT Value="&lt;B>Φ&lt;/B>ῶς &lt;ἐκ> φωτός&lt;BR>Θεὸν"/>')
    assert [unit.text for unit in creed.units] == ["Φῶς <ἐκ> φωτός", "Θεὸν"]
