"""One learner's evening on the site, which leaves a row in every table."""

from pathlib import Path

HANDS = Path(__file__).parent / "hands"
RULES = "pedro-62,follow=or-trump,target=52"


def spend_an_evening(visitor):
    """Returns the addresses of what was made, by name."""
    made = {}
    visitor.open(f"/{RULES}/learn/").tap().answer("AH")
    made["step"] = visitor.url

    visitor.open(f"/{RULES}/drills/which-card-wins/")
    for _ in range(3):
        made["question"] = visitor.url
        visitor.answer_somehow()
        visitor.tap()

    visitor.open(f"/{RULES}/pad/")
    visitor.send("form[data-new-pad]", south="Zoë", north="<b>=1+1")
    made["pad"] = visitor.url
    for bidder, bid, ours, theirs in [("South", 8, 9, 5), ("West", 9, 8, 6)]:
        visitor.send("form[data-hand]", bidder=bidder, bid=bid, taken_ns=ours, taken_ew=theirs)
    made["watch"] = visitor.open(f"{made['pad']}share/").link(".share a")

    visitor.open(f"/{RULES}/evening/")
    made["evening"] = visitor.send("form[data-new-evening]", name="<i>Club night").url
    made["invitation"] = visitor.tap("[data-guest-link]").url
    visitor.send("form[data-join]", name="Zoë")
    visitor.open(f"{made['invitation']}pad/").tap("form.panel button")

    visitor.open("/replay/")
    record = (HANDS / "62-buried-trumps.pedro").read_text()
    made["pasted"] = visitor.send("main form", record=record).url

    # The first-night hand at its last trick: one card from the end.
    visitor.open(f"/{RULES}/play/")
    last_trick = (HANDS / "first-night.pedro").read_text().rpartition("Trick:")[0]
    form = visitor.find("main form")
    form.attrs["action"] = "/play/from/"
    visitor.send(form, record=last_trick)
    made["finished hand"] = visitor.url.partition("?")[0]
    while not visitor.find("[data-score-ns]"):
        visitor.answer_somehow() if visitor.find("form[data-question]") else visitor.tap()

    visitor.open(f"/{RULES}/play/")
    made["open hand"] = visitor.send("main form", kind="game").url.partition("?")[0]
    return made
