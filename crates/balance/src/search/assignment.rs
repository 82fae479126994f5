//! The cheapest way to fill some posts, when each player has a price on each.
//!
//! It is a transportation problem, solved by successive shortest paths. The paths run between
//! posts, which are few, so mending an assignment after a ban takes little.

use itertools::{Itertools, iproduct};

use crate::score::Score;

/// A set of posts, a bit each.
pub(super) type PostSet = u32;

/// What is to be assigned. The posts have as many seats in all as there are players.
pub(super) struct Posts {
    pub(super) seats: Vec<usize>,
    /// By player, then post.
    pub(super) prices: Vec<Score>,
}

/// A post for everyone, at the least price that the bans allow.
#[derive(Clone)]
pub(super) struct Assignment<'a> {
    posts: &'a Posts,
    /// By player. It is `None` only while they wait to be inserted.
    held: Vec<Option<u8>>,
    /// By player. A banned post is priced as a broken constraint, so there is always an assignment.
    bans: Vec<PostSet>,
    vacancies: Vec<usize>,
}

/// The cheapest way to pass a surplus player from one post to another.
#[derive(Clone, Copy)]
struct Route {
    price: Score,
    /// The first move: who goes to which post.
    mover: usize,
    next_post: usize,
}

/// A [`Route`] for each pair of posts, by origin and then by destination.
pub(super) struct Routes(Vec<Vec<Option<Route>>>);

impl<'a> Assignment<'a> {
    pub(super) fn cheapest(posts: &'a Posts) -> Self {
        let players = posts.seats.iter().sum();
        let mut assignment =
            Self { posts, held: vec![None; players], bans: vec![0; players], vacancies: posts.seats.clone() };
        assignment.insert_all();
        assignment
    }

    /// Each player with their post.
    pub(super) fn holders(&self) -> impl Iterator<Item = (usize, usize)> {
        self.held.iter().enumerate().filter_map(|(player, &post)| Some((player, usize::from(post?))))
    }

    pub(super) fn total(&self) -> Score {
        self.holders().map(|(player, post)| self.price(player, post)).sum()
    }

    /// Keeps some players off some posts, and finds the cheapest assignment again.
    pub(super) fn ban(&mut self, posts: PostSet, is_banned: impl Fn(usize) -> bool) {
        for player in (0..self.held.len()).filter(|&player| is_banned(player)) {
            self.bans[player] |= posts;
            if let Some(post) = self.held[player].take_if(|post| posts >> *post & 1 == 1) {
                self.vacancies[usize::from(post)] += 1;
            }
        }
        self.insert_all();
    }

    /// What the total would rise by, if a player had to leave `posts`, of which they hold one.
    pub(super) fn price_of_leaving(&self, player: usize, posts: PostSet, routes: &Routes) -> Score {
        let Some(held) = self.held[player].map(usize::from) else { return Score::ZERO };
        let others = (0..self.vacancies.len()).filter(|&other| posts >> other & 1 == 0);
        let prices =
            others.filter_map(|other| Some(self.price(player, other) + routes.0[other][held]?.price));
        prices.min().map_or(Score::BROKEN, |price| price - self.price(player, held))
    }

    /// Floyd and Warshall's shortest paths. No cycle has a negative price, or the assignment would not
    /// be the cheapest.
    pub(super) fn routes(&self) -> Routes {
        let count = self.vacancies.len();
        let mut routes = vec![vec![None; count]; count];
        for (post, from_post) in routes.iter_mut().enumerate() {
            from_post[post] = Some(Route { price: Score::ZERO, mover: 0, next_post: post });
        }
        for (mover, post) in self.holders() {
            let paid = self.price(mover, post);
            for (next_post, known) in routes[post].iter_mut().enumerate() {
                keep_cheaper(known, Route { price: self.price(mover, next_post) - paid, mover, next_post });
            }
        }
        for via in 0..count {
            let onward = routes[via].clone();
            for from_origin in &mut routes {
                let Some(first) = from_origin[via] else { continue };
                for (known, second) in from_origin.iter_mut().zip(&onward) {
                    let Some(second) = second else { continue };
                    keep_cheaper(known, Route { price: first.price + second.price, ..first });
                }
            }
        }
        Routes(routes)
    }

    fn insert_all(&mut self) {
        while let Some(player) = self.held.iter().position(Option::is_none) {
            self.insert(player);
        }
    }

    /// Gives a player a post, and moves others along the cheapest route from it to a vacancy.
    fn insert(&mut self, player: usize) {
        let routes = self.routes().0;
        let vacant = self.vacancies.iter().positions(|&seats| seats > 0);
        let ways = iproduct!(vacant, 0..routes.len())
            .filter_map(|(end, post)| Some((self.price(player, post) + routes[post][end]?.price, post, end)));
        let (_, mut post, end) = ways.min().expect("there is a seat for every player");
        self.vacancies[end] -= 1;
        self.held[player] = Some(post as u8);
        while let Some(route) = routes[post][end].filter(|_| post != end) {
            post = route.next_post;
            self.held[route.mover] = Some(post as u8);
        }
    }

    #[inline]
    fn price(&self, player: usize, post: usize) -> Score {
        let is_banned = self.bans[player] >> post & 1 == 1;
        if is_banned { Score::BROKEN } else { self.posts.prices[player * self.vacancies.len() + post] }
    }
}

#[inline]
fn keep_cheaper(known: &mut Option<Route>, route: Route) {
    if known.is_none_or(|known| route.price < known.price) {
        *known = Some(route);
    }
}
