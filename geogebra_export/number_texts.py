"""Expressions that write a number as text. They use whole numbers only, so GeoGebra's rounding cannot touch them."""

_MOST_PLACES = 8


def fixed_point(whole: str, places: int = 0, groups: int = 0) -> str:
    """`whole` ÷ 10^places with all its places, and with up to `groups` thousands separators."""
    if places:
        return f'{fixed_point(f"floor({whole}/{10**places})", 0, groups)}+"."+{_last_digits(whole, str(places))}'
    if groups:
        thousands = fixed_point(f"floor({whole}/1000)", 0, groups - 1)
        return f'If({whole}<1000,{fixed_point(whole)},{thousands}+","+{_last_digits(whole, "3")})'
    return f'(""+{whole})'


def fraction(numerator: str, denominator: str) -> str:
    """The two must be in lowest terms."""
    return f'If({denominator}==1,{fixed_point(numerator)},{fixed_point(numerator)}+"/"+{denominator})'


def decimal_or_fraction(numerator: str, denominator: str, least_places: int = 1) -> str:
    """As `twd solve` writes a number: a decimal where one is exact, and otherwise a fraction."""
    places = f"Max({least_places},Sum(Sequence(If(Mod(10^twdK,{denominator})==0,0,1),twdK,0,{_MOST_PLACES})))"
    digits = _last_digits(f"Mod({numerator},{denominator})*(10^{places}/{denominator})", places)
    ends = f"{denominator}>1&&Mod(10^{_MOST_PLACES},{denominator})==0"
    whole = fixed_point(f"floor({numerator}/{denominator})")
    return f'If({ends},{whole}+"."+{digits},{fraction(numerator, denominator)})'


def _last_digits(whole: str, count: str) -> str:
    return f"UnicodeToText(Sequence(48+Mod(floor({whole}/10^({count}-twdD)),10),twdD,1,{count}))"
