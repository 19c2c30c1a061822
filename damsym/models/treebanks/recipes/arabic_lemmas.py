"""Dictionary forms for the lemmas of the Quranic Arabic Corpus, which are in Buckwalter's letters and Uthmani spelling.

The corpus often names a word by the first form in which it met it: an imperfect, a passive, a plural.
"""

import re
from collections import defaultdict
from collections.abc import Iterable

from damsym.models.spelling import Rules

_LETTERS = str.maketrans("'|>&<}AbptvjHxd*rzs$SDTZEgfqklmnhwYy{`", "ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىياا")
_SEATS = str.maketrans("أإؤئ", "ءءءء")
_TODAY = Rules(
    ("A", r"(?<![aA])(?:'aA|A\^|_#aA|_#a`|'a`)|(?<=a)_#aA", "|"),
    ("_#a`", "_#a`", "|"),
    ("_#", r"(?<=a)_#(?!i)|(?<=o)_#(?=a)", ">"),
    ("_#", r"_#(?=uw)", "&"),
    ("_#", r"(?<=[yo^])_#$", "'"),
    ("_#", "_#", "}"),
    ("`", r"w`A?(?=p|$)|Y`(?=[^^\d])", "A"),
    ("Y", r"(?<=[aF])Y`?(?=[\^\d]*$)", "ى"),
    ("Y", "Y", "y"),
    ("<", "<$", ">"),
    ("", r"[FNKauio~^#:@\"\[;,.!\-+%\]_\d]", ""),
)
_STEMS = {
    "I": "{}{}{}", "II": "{}{}{}", "III": "{}ا{}{}", "IV": "أ{}{}{}", "V": "ت{}{}{}", "VI": "ت{}ا{}{}",
    "VII": "ان{}{}{}", "VIII": "ا{}ت{}{}", "IX": "ا{}{}{}", "X": "است{}{}{}",
}  # fmt: skip
_SOUND_CHANGES = Rules(
    ("ت", "^اوت", "ات"),
    ("ت", "^ا([صض])ت", r"ا\1ط"),
    ("ت", "^اطت", "اط"),
    ("ت", "^ازت", "ازد"),
    ("ت", "^ا[دذ]ت", "اد"),
    ("ت", "^اتت", "ات"),
    ("ء", "^أء|^ءا", "آ"),
    ("ء", "^اء", "ائ"),
    ("ء", "(?<!ا)ء", "أ"),
    ("أا", "أا", "آ"),
    ("يى", "يى$", "يا"),
)
_SOUND_ENDING = re.compile(r"(?:iyn|uwn|ayon|a[`A]t|(?<=at)aAn|(?<=iy)aAn)$")
_WEAK_PARTICIPLE = re.compile(r"^m~?u|^.~?a[A`].$")


def _pairs(text: str) -> dict[str, str]:
    return {old: new for old, _, new in (pair.partition("=") for pair in text.split())}


_IRREGULAR = _pairs("""
    zulozilu=زلزل {Toma>an~a=اطمأن taqo$aEir~u=اقشعر {$oma>az~ato=اشمأز {t~axa*a=اتخذ l~ayosa=ليس {sotaHowa*a=استحوذ
    >arayo=أرى haAtu=هات ya}isa=يئس yaso_#amu=سئم bi}osa=بئس laqu=لقي $aqu=شقي yaSolaY=صلي yaxofaY`=خفي Eayiy=عيي
    *a`lik=ذلك tilokum=ذلك *a`nik=ذلك ha`*aA=هذا ha`*a`n=هذا ha`tayon=هذا ha`ka*aA=هكذا >uwla`^}ik=أولئك
    la`kin=لكن la`kin~=لكن r~aHoma`n=رحمن <ila`h=إله {l~a`^_#iY=الذي laday=لدى <iyn=أين _#a`n=آن <i*FA=إذن <il~am=إن
    >abadFA=أبد >ay~atuhaA=أيها saba<=سبأ daAwud=داود {moru&NA=امرؤ >uwliY=أولو {ll~ahum~a=اللهم ra'uwf=رؤوف
    >umoniy~at=أمنية qawaAriyraA=قارورة rab~a`niy~in=رباني v~aqalaAn=ثقل m~ula`quwA=ملاقي *aA^}iquwA=ذائق SaAluwA=صالي
    naAkisuwA=ناكس naAsikuw=ناسك m~uwaAqiEuw=مواقع munaj~uw=منجي muwaf~uw=موفي ZaAlimiY^=ظالم HaADiriY=حاضر
    EaAbiriY=عابر muHil~iY=محل muqoniEiY=مقنع raA^d~iY=راد muholikiY=مهلك kita`biY=كتاب kaf~ay=كف naEolay=نعل
    wa`liday=والد Husonayayon=حسنى >unvayayon=أنثى {vonayon=اثنان {vonatayon=اثنان $afatayon=شفة muSoTafayon=مصطفى
    mudohaA^m~ataAn=مدهام fataya`t=فتاة mufotaraya`t=مفترى banaAt=بنت siniyn=سنة bunaY~=ابن vubaAt=ثبة EiDiyn=عضة
    Eiziyn=عزة musotahozi'uwn=مستهزئ mubar~a'uwn=مبرأ mun$a_#aAt=منشأة say~i_#aAt=سيئة sawo'a`t=سوأة sawo'ap=سوأة
    mut~aki_#iyn=متكئ xa`Ti_#iyn=خاطئ S~a`bi_#iyn=صابئ maAli_#uwn=مالئ mun$i_#uwn=منشئ Eamuwn=عمي
    >aSoHa`b=صاحب A^baA'=أب rijaAl=رجل >ahowaA^'=هوى >aloba`b=لب Huduwd=حد >aroHaAm=رحم >afowa`h=فم faA=فم
    rawa`siY=راسية juluwd=جلد >asa`Tiyr=أسطورة mana`fiE=منفعة xazaA^}in=خزانة viyaAb=ثوب SuHuf=صحيفة zubur=زبور
    <ixowapN=أخ >andaAd=ند surur=سرير >asobaAT=سبط >aSonaAm=صنم >asaAwir=سوار >araA^}ik=أريكة $aEa`^}ir=شعيرة
    >a*il~ap=ذليل buruwj=برج magaAnim=مغنم >asoliHat=سلاح >aHobaAr=حبر fuj~aAr=فاجر xazanat=خازن >akowaAb=كوب
    qiradap=قرد qawaAEid=قاعدة maDaAjiE=مضجع suka`raY`=سكران m~awaADiE=موضع ruhoba`n=راهب mafaAtiH=مفتاح
    madaA^}in=مدينة >axobaAr=خبر fitoyap=فتى sara`biyl=سربال >a*oqaAn=ذقن >awova`n=وثن fawa`kih=فاكهة
    HadaA^}iq=حديقة >ajodaAv=جدث >awotaAd=وتد >atoraAb=ترب jawaAr=جارية mawa`liY=مولى mawa`liy=مولى HuSuwn=حصن
    >aqowa`t=قوت kaY=كي >aqoSaA=أقصى ma_#aArib=مأربة xabo'=خبء ri'oy=رئي haA^&um=هاؤم maroDaAt=مرضاة
    HijaArap=حجر >aEojamiyn=أعجم >aHib~a`^&=حبيب >a$otaAt=شت
    tamaAra=تمارى taEa`laY`=تعالى taEaAla=تعالى >agonaY`=أغنى taman~aY`^=تمنى tajal~aY`=تجلى tatajaAfaY`=تجافى
    taEaATaY`=تعاطى tanaAda=تنادى taHar~a=تحرى >arosaY`=أرسى talah~aY`=تلهى talaZ~aY`=تلظى tadal~aY`=تدلى
    yuTaAEu=أطاع yuHaA^d~u=حاد yuroDiEo=أرضع yuwSiy=أوصى hayota=هيت ta>osa=أسي
    taroqaY`=رقي tarodaY`=ردي taEoraY`=عري taDoHaY`=ضحي naxozaY`=خزي yuHomaY`=أحمى
""")
_NO_PLURALS = {"Ei$oruwn", "xamosiyn", "sit~iyn", "vama`niyn", "Eil~iy~iyn", "Earafa`t", "siyniyn"}


class Names:
    """A dictionary settles the seat of a hamza, which the Uthmani text often leaves without one."""

    def __init__(self, headwords: Iterable[str]) -> None:
        self._spellings: dict[str, set[str]] = defaultdict(set)
        for headword in headwords:
            self._spellings[headword.translate(_SEATS)].add(headword)

    def of_verb(self, lemma: str, root: str, stem: str) -> str:
        if lemma in _IRREGULAR:
            return _IRREGULAR[lemma]
        # Only a vowel tells رضي from رمى and دعا.
        if stem == "I" and re.fullmatch(r"[^yt{>]~?a.i[Yy]a?", lemma):
            return in_todays_letters(lemma)
        return self._seated(perfect(root.replace("A", "'").translate(_LETTERS), stem))

    def of_other(self, lemma: str, root: str, may_be_plural: bool, is_adjective: bool) -> str:
        if lemma in _IRREGULAR:
            return _IRREGULAR[lemma]
        stem = _singular(lemma, root) if may_be_plural else lemma
        # Before a suffix or a genitive, the feminine ending may be written with an open t.
        name = in_todays_letters(re.sub("at$", "ap", stem) if root and root[-1] != "t" else stem)
        if is_adjective and name.translate(_SEATS) not in self._spellings:
            name = re.sub("اة$", "ى", name).removesuffix("ة")
        # A dictionary has داعي and مهتدي, where the text may have داع and مهتد.
        if root[2:] in ("w", "y") and _WEAK_PARTICIPLE.match(stem) and stem.rstrip("~")[-1] == root[1]:
            name += "ي"
        return self._seated(name)

    def _seated(self, name: str) -> str:
        known = self._spellings.get(name.translate(_SEATS), set())
        others = [other for other in known if other[0] == name[0]]
        return others[0] if name not in known and len(others) == 1 else name


def in_todays_letters(lemma: str) -> str:
    return _TODAY.apply(lemma).translate(_LETTERS)


def perfect(root: str, stem: str) -> str:
    """The third person masculine singular, without vowels."""
    if len(root) != 3:
        return root
    first, second, third = list(root)
    if third in "وي":
        third = "ا" if stem == "I" and third == "و" else "ى"
    elif second == third and stem not in ("II", "V"):
        third = ""
    elif second in "وي" and stem in ("I", "IV", "VII", "VIII", "X"):
        second = "ا"
    return _SOUND_CHANGES.apply(_STEMS[stem].format(first, second, third))


def _singular(lemma: str, root: str) -> str:
    """Of a sound plural or a dual. The last letter of مسكين belongs to its root."""
    ending = _SOUND_ENDING.search(lemma)
    if not (ending and root) or lemma in _NO_PLURALS:
        return lemma
    stem = lemma[: ending.start()]
    if root[-1] == lemma[-1] and root[-1] not in stem[-2:]:
        return lemma
    return f"{stem}ap" if lemma.endswith("t") else stem
