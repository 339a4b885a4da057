"""What the oldest browsers that we name lack, by MDN's compatibility data."""

import json
import re
from functools import cache

from tests.browser.studio import WEB

OLDEST = json.loads((WEB / "package.json").read_text("utf-8"))["oldestBrowsers"]


@cache
def _data():
    return json.loads((WEB / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())


def _is_too_new(feature, versions=OLDEST):
    """Whether one of the browsers lacks the feature, or has it only under another name."""

    def holds(statement, version):
        since = re.search(r"[\d.]+", str(statement["version_added"]))
        plain = not statement.keys() & {"prefix", "alternative_name", "flags"}
        return plain and since and float(".".join(since[0].split(".")[:2])) <= version

    def has(browser, version):
        support = feature["__compat"]["support"][browser]
        return any(
            holds(each, version) for each in (support if type(support) is list else [support])
        )

    with_ios = {**versions, "safari_ios": versions["safari"]}
    return "__compat" in feature and not all(has(*browser) for browser in with_ios.items())


def _descendants(features):
    for name, feature in features.items():
        if name != "__compat":
            yield name, feature
            yield from _descendants(feature)


def too_new_in_css(sheet, versions=OLDEST):
    """The properties, keywords, functions, units, selectors and at-rules that a browser lacks."""
    css = _data()["css"]
    # Of two functions of one name, such as a colour's and a filter's, one is enough.
    types = {}
    for name, feature in _descendants(css["types"]):
        if name not in types or not _is_too_new(feature, versions):
            types[name] = feature
    used = {}
    for prelude in re.findall(r"([^{};]*)\{", sheet):
        if rule := re.match(r"\s*@([\w-]+)", prelude):
            used[f"@{rule[1]}"] = css["at-rules"].get(rule[1])
        else:
            used |= {f":{n}": css["selectors"].get(n) for n in re.findall(r":([\w-]+)", prelude)}
            used |= {"&": css["selectors"]["nesting"]} if "&" in prelude else {}
    for name, value in re.findall(r"(?<=[{;])\s*([\w-]+):([^{};]*)(?=[;}])", sheet):
        used[name] = keywords = css["properties"].get(name, {})
        used |= {f"{name}: {word}": keywords.get(word) for word in re.findall(r"[\w-]+", value)}
        used |= {f"{call}()": types.get(call) for call in re.findall(r"([\w-]+)\(", value)}
        for unit in re.findall(r"(?<![\w#-])-?[\d.]+([a-z]+)", value):
            used[unit] = css["types"]["length"].get(_UNIT_FAMILIES.get(unit[:2], unit))
    return {name for name, feature in used.items() if feature and _is_too_new(feature, versions)}


_UNIT_FAMILIES = {"cq": "container_query_length_units", "dv": "viewport_percentage_units_dynamic"}


def _newer_members(owner):
    # A class that one browser lacks loses only its name: a touch screen's events stay whole.
    if _is_too_new(owner):
        return []
    return [name for name, member in owner.items() if _is_too_new(member)]


def script_that_removes_newer_apis():
    """It leaves a page only the classes and members that all the oldest browsers have."""
    builtins = _data()["javascript"]["builtins"]
    intl = {f"Intl.{name}": feature for name, feature in builtins["Intl"].items()}
    # The data says which members of a web API are static, but not which of the language's are.
    paths = []
    for owner, members in {**builtins, **intl}.items():
        for name in _newer_members(members):
            paths += [f"{owner}.{name}", f"{owner}.prototype.{name}"]
    for owner, members in _data()["api"].items():
        for name in _newer_members(members):
            holder = "window" if owner == "Window" else f"{owner}.prototype"
            plain = name.removesuffix("_static")
            paths.append(f"{holder if plain == name else owner}.{plain}")
    paths += _newer_members({**_data()["api"], **builtins})
    return f"""for (const path of {json.dumps([path.split(".") for path in paths])}) {{
        const name = path.pop();
        delete path.reduce((holder, key) => holder?.[key], window)?.[name];
    }}"""
