"""A small set of our own, in the shape of a Datasworn package."""


def _table(*rows):
    numbered = [{"min": n, "max": n, **row} for n, row in enumerate(rows, 1)]
    return {"type": "oracle_rollable", "name": "A table", "dice": "1d2", "rows": numbered}


_BOTH = {
    "text": "[Verb](id:lanterns/oracles/core/verb) + [Subject](id:lanterns/oracles/core/subject)",
    "oracle_rolls": [
        {"oracle": f"lanterns/oracles/core/{key}", "auto": True} for key in ("verb", "subject")
    ],
}
_DUNES = {"text": "Glass dunes", "text2": "See [Make Camp](id:lanterns/moves/make_camp)"}
STAR_SET = {
    "_id": "lanterns",
    "datasworn_version": "0.0.10",
    "title": "Far Lanterns",
    "oracles": {
        "core": {
            "name": "Core Oracles",
            "contents": {
                "verb": _table({"text": "Mend"}, {"text": "Chase"}),
                "subject": _table({"text": "Debt"}, {"text": "Signal"}),
            },
        },
        "planets": {"collections": {"desert": {"contents": {"feature": _table(_DUNES, _BOTH)}}}},
    },
}
