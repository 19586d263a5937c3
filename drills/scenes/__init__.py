"""Positions put into words and onto the table."""

from typing import Any

from pedro_site.engine import Rules

from ..questions.generate import Prompt
from ..questions.kinds import auction as bidding
from ..questions.kinds import (
    count_the_points,
    legal_plays,
    score_the_hand,
    spot_the_trumps,
    the_draw,
    trump_order,
    what_would_you_bid,
    what_would_you_play,
    which_card_wins,
    who_scores_low,
    who_wins_the_game,
)
from ..questions.model import Position
from . import auction, counting, draw, judgment, low, scoring, tricks, trumps
from .base import Scene

_SCENES: dict[type[Position], type[Scene[Any]]] = {
    which_card_wins.WholeTrick: tricks.WhichCardWins,
    spot_the_trumps.FreshHolding: trumps.SpotTheTrumps,
    trump_order.LooseTrumps: trumps.TrumpOrder,
    legal_plays.YourTurn: tricks.LegalPlays,
    count_the_points.WonTricks: counting.CountThePoints,
    who_scores_low.LowPlayed: low.Played,
    who_scores_low.LowDiscarded: low.Discarded,
    who_scores_low.LowNeverHeld: low.NeverHeld,
    bidding.YourBid: auction.LowestBid,
    bidding.ThreePasses: auction.AllPass,
    bidding.FirstLead: auction.WhoLeads,
    bidding.TricksToCome: auction.HowManyTricks,
    bidding.MadeOrSet: scoring.WasItMade,
    the_draw.CardsKept: draw.CardsKept,
    the_draw.WhatMayBeKept: draw.WhatMayBeKept,
    the_draw.WhatMayBeRobbed: draw.WhatMayBeRobbed,
    the_draw.Refill: draw.Refill,
    the_draw.TooManyTrumps: draw.WhatMayBeBuried,
    the_draw.WhoRobs: draw.WhoRobs,
    score_the_hand.CountedHand: scoring.ScoreTheHand,
    who_wins_the_game.LateHand: scoring.WhoWinsTheGame,
    what_would_you_bid.BidToJudge: judgment.WhatWouldYouBid,
    what_would_you_play.CardToJudge: judgment.WhatWouldYouPlay,
}


def scene_for(rules: Rules, prompt: Prompt) -> Scene[Any]:
    return _SCENES[type(prompt.position)](rules, prompt.position, prompt.choices)
