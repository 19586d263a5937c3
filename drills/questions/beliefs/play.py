"""Wrong beliefs about who wins a trick, and what may be played to one."""

from pedro_site.engine import Card, Rank, Rules
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.rules import Follow
from pedro_site.engine.tricks import PlayChoice, Trick

from .base import Belief, OtherTable, Topic
from .ladder import OffJackIsPlain, OffPedroIsPlain


class HighestCardWins(Belief):
    key, topic = "highest-card-wins", Topic.TRICKS

    def winning_card(self, trick: Trick) -> Card:
        true_winner = super().winning_card(trick)
        return max(trick.cards, key=lambda card: (card.rank, card == true_winner))


class AceBeatsSmallTrump(Belief):
    key, topic = "ace-beats-small-trump", Topic.TRICKS
    follows_from = (HighestCardWins,)

    def winning_card(self, trick: Trick) -> Card:
        winner = super().winning_card(trick)
        ace = Card(Rank.ACE, trick.cards[0].suit)
        is_plain_ace_led = ace in trick.cards and trick.cards[0] not in trick.trumps
        return ace if is_plain_ace_led and winner.rank < Rank.TEN else winner


class LastTrumpWins(Belief):
    key, topic = "last-trump-wins", Topic.TRICKS

    def winning_card(self, trick: Trick) -> Card:
        trumps = self.trumps(trick.trumps.suit)
        played = [card for card in trick.cards if card in trumps]
        return played[-1] if played else super().winning_card(trick)


class AboutOffCards(Belief):
    topic = Topic.FOLLOWING
    follows_from = (OffPedroIsPlain, OffJackIsPlain)

    @classmethod
    def is_wrong_under(cls, rules: Rules) -> bool:
        return rules.must_follow


class OffCardLeadsItsSuit(AboutOffCards):
    key = "off-card-leads-its-suit"

    def playable(self, trick: Trick, holding: Cards) -> Cards:
        led = trick.cards[0]
        if led in trick.trumps.off_cards:
            trick = Trick(trick.trumps, trick.leader, (Card(Rank.TWO, led.suit),))
        return super().playable(trick, holding)


class OffCardMayStayBack(AboutOffCards):
    key = "off-card-may-stay-back"

    def playable(self, trick: Trick, holding: Cards) -> Cards:
        followers = PlayChoice(self.rules, trick, holding).followers
        if without(followers, trick.trumps.off_cards):
            return super().playable(trick, holding)
        return holding


class OffCardFollowsItsSuit(AboutOffCards):
    key = "off-card-follows-its-suit"

    def playable(self, trick: Trick, holding: Cards) -> Cards:
        printed = tuple(card for card in holding if card.suit is trick.suit_led)
        if trick.cards[0] in trick.trumps or not printed:
            return super().playable(trick, holding)
        may_trump = self.rules.follow is Follow.OR_TRUMP
        return printed + (without(trick.trumps.among(holding), printed) if may_trump else ())


class MayAlwaysTrump(OtherTable):
    key, topic = "may-always-trump", Topic.FOLLOWING
    switches = {"follow": "or-trump"}

    @classmethod
    def is_wrong_under(cls, rules: Rules) -> bool:
        return rules.follow is Follow.SUIT


class MustAlwaysFollow(OtherTable):
    key, topic = "must-always-follow", Topic.FOLLOWING
    switches = {"follow": "suit"}


class MustTrumpWhenVoid(Belief):
    key, topic = "must-trump-when-void", Topic.FOLLOWING

    def playable(self, trick: Trick, holding: Cards) -> Cards:
        choice = PlayChoice(self.rules, self.seen(trick), holding)
        trumps = choice.trick.trumps.among(holding)
        return trumps if trumps and not choice.followers else super().playable(trick, holding)
