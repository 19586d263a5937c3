"""Which wrong beliefs a learner's answers point to. Needs no database or clock."""

from typing import NamedTuple

from pedro_site.engine import Rules
from pedro_site.progress.summary import EVIDENCE_TO_CONFIRM, BeliefHistory, Summary

from .questions.beliefs import BELIEFS, beliefs_under

# For this many answers, a learner is told that a mix-up was cleared.
LATELY = 20


class Finding(NamedTuple):
    belief: str
    is_confirmed: bool
    """If not, it is only suggested."""


def diagnose(rules: Rules, summary: Summary) -> list[Finding]:
    """The beliefs that these rules make wrong and the learner seems to hold, surest first."""
    findings = []
    for key in beliefs_under(rules):
        if evidence := _own_evidence(summary, key):
            is_confirmed = evidence >= EVIDENCE_TO_CONFIRM
            wider = (each for each in _wider(summary, key) if each.evidence)
            if not any(each.is_confirmed >= is_confirmed for each in wider):
                findings.append(Finding(key, is_confirmed))
    return sorted(findings, key=lambda finding: not finding.is_confirmed)


def lately_cleared(rules: Rules, summary: Summary) -> list[str]:
    """Beliefs that were shown as confirmed, and have just been put right."""
    return [
        key
        for key in beliefs_under(rules)
        if (history := summary.beliefs.get(key))
        and history.cleared > max(summary.answered - LATELY, history.last_matched)
        and not any(
            each.is_confirmed or each.cleared > history.last_matched
            for each in _wider(summary, key)
        )
    ]


def _own_evidence(summary: Summary, key: str) -> int:
    """Without the answers that a wider belief, since cleared, accounted for."""
    if key not in summary.beliefs:
        return 0
    since = max((each.cleared for each in _wider(summary, key)), default=0)
    return sum(number > since for number in summary.beliefs[key].evidence)


def _wider(summary: Summary, key: str) -> list[BeliefHistory]:
    keys = (belief.key for belief in BELIEFS[key].follows_from)
    return [summary.beliefs[each] for each in keys if each in summary.beliefs]
