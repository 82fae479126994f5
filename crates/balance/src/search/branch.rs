//! A part of all drafts, a bound on their cost, and the way to cut it in two.
//!
//! Without the lanes and the parties a draft is an [`Assignment`], whose price is a bound. Each cut
//! takes something that the assignment got for nothing, and either charges for it or bans it.
//!
//! A branch has a *view* of its drafts in which the gap is free and the posts are the roles. It may
//! have a second, which charges for the lead of a bloc, and has each role's post twice.

use itertools::Itertools;

use super::assignment::{Assignment, PostSet, Posts, Routes};
use super::draft::Span;
use crate::problem::Problem;
use crate::score::Score;

/// The drafts that keep to some bans, and whose lanes each cover a span of strengths.
#[derive(Clone)]
pub(super) struct Branch<'a> {
    problem: &'a Problem,
    views: Vec<Assignment<'a>>,
    /// By role: the weakest is at most `low`, and the strongest at least `high`.
    covered: Vec<Span>,
}

#[derive(Clone, Copy)]
enum Cut {
    /// A lane reaches this strength on the side of `sign`, or nobody so far out plays there.
    Lane { role: usize, sign: i64, strength: i64 },
    /// Nobody with so many tier points has the role, or nobody more than the lane limit below them.
    Limit { role: usize, points: i64, limit: i64 },
    /// One of two partners leaves the role that they share.
    Rivals { role: usize, partners: [usize; 2] },
    /// Two partners are both in the bloc, or neither is.
    Parted { partners: [usize; 2] },
    /// A player on whom the views disagree has this role, or does not.
    Disputed { role: usize, player: usize },
}

/// A cut, and about how much each half's bound would rise.
type Candidate = (Cut, [Score; 2]);

/// One view's assignment, laid out for choosing a cut.
struct Survey<'a> {
    assignment: &'a Assignment<'a>,
    routes: Routes,
    /// By player.
    posts: Vec<usize>,
}

impl Survey<'_> {
    fn price_of_leaving(&self, player: usize, posts: PostSet) -> Score {
        self.assignment.price_of_leaving(player, posts, &self.routes)
    }
}

impl<'a> Branch<'a> {
    pub(super) fn root(problem: &'a Problem, views: &'a [Posts]) -> Self {
        // Every lane covers a span whose ends are crossed like this.
        let crossed = |role| {
            let strengths = (0..problem.players()).map(|player| problem.casting(player, role).strength);
            let all = strengths.fold(Span::EMPTY, Span::with);
            Span { low: all.high, high: all.low }
        };
        let covered = (0..problem.roles()).map(crossed).collect();
        Self { problem, views: views.iter().map(Assignment::cheapest).collect(), covered }
    }

    pub(super) fn bound(&self) -> Score {
        let widths: i64 = self.covered.iter().map(|span| span.width()).sum();
        let dearest = self.views.iter().map(Assignment::total).fold(Score::WORST * -1, Score::max);
        dearest + Score::cost(widths * self.problem.lane_price)
    }

    /// Each player's role in the first view.
    pub(super) fn roles(&self) -> Vec<usize> {
        self.views[0].holders().map(|(_, post)| post).collect()
    }

    /// Two branches with all of this one's valid drafts, or `None` if [`Self::roles`] cost just the bound.
    pub(super) fn halves(&self) -> Option<[Self; 2]> {
        let casting = |player, role| self.problem.casting(player, role);
        Some(match self.best_cut()? {
            Cut::Lane { role, sign, strength } => {
                let mut wider = self.clone();
                let span = &mut wider.covered[role];
                let end = if sign > 0 { &mut span.high } else { &mut span.low };
                *end = strength;
                let is_beyond = |player| sign * casting(player, role).strength >= sign * strength;
                [wider, self.banning(self.posts_of(role), is_beyond)]
            }
            Cut::Limit { role, points, limit } => [
                self.banning(self.posts_of(role), |player| casting(player, role).points >= points),
                self.banning(self.posts_of(role), |player| casting(player, role).points < points - limit),
            ],
            Cut::Rivals { role, partners } => {
                partners.map(|partner| self.banning(self.posts_of(role), |player| player == partner))
            }
            Cut::Parted { partners } => [0, 1].map(|side| {
                let mut half = self.clone();
                half.views[1].ban(self.posts_on(side), |player| partners.contains(&player));
                half
            }),
            Cut::Disputed { role, player } => [self.posts_of(role), !self.posts_of(role)]
                .map(|posts| self.banning(posts, |other| other == player)),
        })
    }

    fn banning(&self, posts: PostSet, is_banned: impl Fn(usize) -> bool) -> Self {
        let mut half = self.clone();
        for view in &mut half.views {
            view.ban(posts, &is_banned);
        }
        half
    }

    /// The cut with the greatest product of rises, since one that raises only one half gains little.
    fn best_cut(&self) -> Option<Cut> {
        let survey = |assignment| {
            let posts = Assignment::holders(assignment).map(|(_, post)| post).collect();
            Survey { assignment, routes: assignment.routes(), posts }
        };
        let surveys = self.views.iter().map(survey).collect_vec();
        let mut candidates = Vec::new();
        for survey in &surveys {
            candidates.extend((0..self.problem.players()).filter_map(|player| self.lane_cut(survey, player)));
            candidates.extend((0..self.problem.roles()).filter_map(|role| self.limit_cut(survey, role)));
            candidates
                .extend(self.problem.partners.iter().filter_map(|&(a, b)| self.partner_cut(survey, [a, b])));
        }
        if let [free, with_bloc] = &surveys[..] {
            candidates.extend(
                (0..self.problem.players()).filter_map(|player| self.dispute([free, with_bloc], player)),
            );
        }
        let worth = |rise: Score| {
            i128::from(if rise.penalty > 0 { i64::MAX } else { rise.cost + self.problem.grain })
        };
        candidates
            .into_iter()
            .max_by_key(|&(_, [first, second])| worth(first) * worth(second))
            .map(|(cut, _)| cut)
    }

    fn lane_cut(&self, survey: &Survey<'_>, player: usize) -> Option<Candidate> {
        let role = survey.posts[player] % self.problem.roles();
        let strength = self.problem.casting(player, role).strength;
        let span = self.covered[role];
        let (beyond, sign) = (strength - span.high, 1).max((span.low - strength, -1));
        let to_stay = Score::cost(beyond * self.problem.lane_price);
        (to_stay > Score::ZERO).then(|| {
            (
                Cut::Lane { role, sign, strength },
                [to_stay, survey.price_of_leaving(player, self.posts_of(role))],
            )
        })
    }

    fn limit_cut(&self, survey: &Survey<'_>, role: usize) -> Option<Candidate> {
        let limit = self.problem.lane_limit?;
        let players = survey.posts.iter().positions(|post| post % self.problem.roles() == role);
        let span =
            players.map(|player| self.problem.casting(player, role).points).fold(Span::EMPTY, Span::with);
        (span.width() > limit).then_some((Cut::Limit { role, points: span.high, limit }, [Score::BROKEN; 2]))
    }

    fn partner_cut(&self, survey: &Survey<'_>, partners: [usize; 2]) -> Option<Candidate> {
        let roles = self.problem.roles();
        let [first, second] = partners.map(|player| survey.posts[player]);
        if first == second {
            let role = first % roles;
            let to_leave = |player| survey.price_of_leaving(player, self.posts_of(role));
            return Some((Cut::Rivals { role, partners }, partners.map(to_leave)));
        }
        let to_cross = |player| survey.price_of_leaving(player, self.posts_on(survey.posts[player] / roles));
        (first / roles != second / roles).then(|| (Cut::Parted { partners }, partners.map(to_cross)))
    }

    fn dispute(&self, surveys: [&Survey<'_>; 2], player: usize) -> Option<Candidate> {
        let role_in = |survey: &Survey<'_>| survey.posts[player] % self.problem.roles();
        let to_leave = |survey| Survey::price_of_leaving(survey, player, self.posts_of(role_in(survey)));
        let [role, other_role] = surveys.map(role_in);
        (role != other_role).then(|| (Cut::Disputed { role, player }, surveys.map(to_leave)))
    }

    /// A role's posts outside the bloc and in it.
    fn posts_of(&self, role: usize) -> PostSet {
        1 << role | 1 << (role + self.problem.roles())
    }

    /// The posts outside the bloc, which is side 0, or in it.
    fn posts_on(&self, side: usize) -> PostSet {
        let roles = self.problem.roles();
        ((1 << roles) - 1) << (side * roles)
    }
}
