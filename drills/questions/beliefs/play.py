"""Wrong beliefs about who wins a trick, and what may be played to one."""

from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Card, Rank, Seat
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.rules import Follow
from pedro_site.engine.tricks import PlayChoice, Trick

from .. import skills
from ..reading import AboutPlainCards, Area, Belief, OtherTable
from .ladder import OffJackIsPlain, OffPedroIsPlain


class HighestCardWins(AboutPlainCards):
    key, skill, area = "highest-card-wins", skills.TRICKS, Area.TRICKS
    mix_up = _("Picking the highest card, whatever its suit.")
    step = "tricks/highest-of-suit"

    def winning_card(self, trick: Trick) -> Card:
        true_winner = super().winning_card(trick)
        return max(trick.cards, key=lambda card: (card.rank, card == true_winner))


class AceBeatsSmallTrump(AboutPlainCards):
    key, skill, area = "ace-beats-small-trump", skills.TRICKS, Area.TRICKS
    mix_up = _("Letting a plain ace beat a small trump.")
    follows_from = (HighestCardWins,)

    def winning_card(self, trick: Trick) -> Card:
        winner = super().winning_card(trick)
        ace = Card(Rank.ACE, trick.cards[0].suit)
        is_plain_ace_led = ace in trick.cards and trick.cards[0] not in trick.trumps
        return ace if is_plain_ace_led and winner.rank < Rank.TEN else winner


class LastTrumpWins(Belief):
    key, skill, area = "last-trump-wins", skills.TRICKS, Area.TRICKS
    mix_up = _("Picking the last trump, not the highest.")
    step = "tricks/highest-trump"

    def winning_card(self, trick: Trick) -> Card:
        trumps = self.trumps(trick.trumps.suit)
        played = [card for card in trick.cards if card in trumps]
        return played[-1] if played else super().winning_card(trick)


class AboutOffCards(Belief):
    area = Area.FOLLOWING
    follows_from = (OffPedroIsPlain, OffJackIsPlain)


class OffCardLeadsItsSuit(AboutOffCards, AboutPlainCards):
    key, skill = "off-card-leads-its-suit", skills.OFF_CARD_FOLLOWING
    mix_up = _("Letting an off-card lead its printed suit.")
    step = "following/off-card-led"

    def playable(self, trick: Trick, holding: Cards) -> Cards:
        led = trick.cards[0]
        if led in trick.trumps.off_cards:
            trick = Trick(trick.trumps, trick.leader, (Card(Rank.TWO, led.suit),))
        return super().playable(trick, holding)


class OffCardMayStayBack(AboutOffCards):
    key, skill = "off-card-may-stay-back", skills.OFF_CARD_FOLLOWING
    mix_up = _("Holding an off-card back when trump is led.")

    def playable(self, trick: Trick, holding: Cards) -> Cards:
        followers = PlayChoice(self.rules, trick, holding).followers
        if not followers or without(followers, trick.trumps.off_cards):
            return super().playable(trick, holding)
        return holding


class OffCardFollowsItsSuit(AboutOffCards, AboutPlainCards):
    key, skill = "off-card-follows-its-suit", skills.OFF_CARD_FOLLOWING
    mix_up = _("Letting an off-card follow its printed suit.")
    step = "following/off-card-stays-home"

    def playable(self, trick: Trick, holding: Cards) -> Cards:
        printed = tuple(card for card in holding if card.suit is trick.suit_led)
        if trick.cards[0] in trick.trumps or not printed:
            return super().playable(trick, holding)
        may_trump = self.rules.follow is Follow.OR_TRUMP
        return printed + (without(trick.trumps.among(holding), printed) if may_trump else ())


class MayAlwaysTrump(OtherTable):
    key, skill, area = "may-always-trump", skills.FOLLOWING, Area.FOLLOWING
    mix_up = _("Trumping while able to follow suit.")
    step = "following/trump-instead"
    switches = {"follow": "or-trump"}
    only_under = {"follow": "suit"}


class MustAlwaysFollow(OtherTable, AboutPlainCards):
    key, skill, area = "must-always-follow", skills.FOLLOWING, Area.FOLLOWING
    mix_up = _("Thinking that you always have to follow.")
    step = "following/trump-instead"
    switches = {"follow": "suit"}


class MustTrumpWhenVoid(Belief):
    key, skill, area = "must-trump-when-void", skills.VOID, Area.FOLLOWING
    mix_up = _("Thinking that you must trump when you cannot follow.")

    def playable(self, trick: Trick, holding: Cards) -> Cards:
        choice = PlayChoice(self.rules, self.seen(trick), holding)
        trumps = choice.trick.trumps.among(holding)
        return trumps if trumps and not choice.followers else super().playable(trick, holding)


class MayLeadPlain(Belief):
    key, skill, area = "may-lead-plain", skills.FOLLOWING, Area.FOLLOWING
    mix_up = _("Leading a card that is not a trump.")
    only_under = {"follow": "trumps"}
    step = "tricks/trump-wins"

    def playable(self, trick: Trick, holding: Cards) -> Cards:
        return super().playable(trick, holding) if trick.cards else holding


class MayThrowPlain(Belief):
    key, skill, area = "may-throw-plain", skills.FOLLOWING, Area.FOLLOWING
    mix_up = _("Throwing a plain card on a trick.")
    only_under = {"follow": "trumps"}
    step = "following/going-out"

    def playable(self, trick: Trick, holding: Cards) -> Cards:
        return holding if trick.cards else super().playable(trick, holding)


class LeadPassesToPartner(Belief):
    key, skill, area = "lead-passes-to-partner", skills.LEAD_PASSES, Area.FOLLOWING
    mix_up = _("Passing the lead to the partner of a player who is out.")

    def leader_instead(self, trick: Trick) -> Seat:
        return trick.winner.partner


BELIEFS = (
    HighestCardWins,
    AceBeatsSmallTrump,
    LastTrumpWins,
    OffCardLeadsItsSuit,
    OffCardMayStayBack,
    OffCardFollowsItsSuit,
    MayAlwaysTrump,
    MustAlwaysFollow,
    MustTrumpWhenVoid,
    MayLeadPlain,
    MayThrowPlain,
    LeadPassesToPartner,
)
