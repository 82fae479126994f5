//! Every problem's code. Programs rely on these names, so none is ever changed or taken out.

macro_rules! codes {
    ($($(#[$about:meta])* $kind:ident { $($code:ident $name:literal,)* })*) => {
        /// A family of codes, which a door turns into a status.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind {
            $($(#[$about])* $kind,)*
        }

        /// What went wrong, for programs.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $($(#[doc = concat!("`", $name, "`")] $code,)*)*
        }

        impl Code {
            /// Every code.
            pub const ALL: &[Self] = &[$($(Self::$code,)*)*];

            /// Such as `no-such-player`.
            pub fn name(self) -> &'static str {
                match self {
                    $($(Self::$code => $name,)*)*
                }
            }

            /// Its family.
            pub fn kind(self) -> Kind {
                match self {
                    $($(Self::$code)|* => Kind::$kind,)*
                }
            }
        }
    };
}

codes! {
    /// The request or the file is wrong in itself.
    BadInput {
        BadRequest "bad-request",
        TooMany "too-many",
        BadName "bad-name",
        BadNumber "bad-number",
        OutOfRange "out-of-range",
        UnknownRules "unknown-rules",
        BadRules "bad-rules",
        UnknownTier "unknown-tier",
        UnknownRole "unknown-role",
        UnknownPlayer "unknown-player",
        SameName "same-name",
        OneRoster "one-roster",
        BadRoster "bad-roster",
        BadWish "bad-wish",
        BadTop "bad-top",
        BadTimeLimit "bad-time-limit",
        BadLobby "bad-lobby",
        BadSeating "bad-seating",
        BadEarlierGame "bad-earlier-game",
        NoSuchSplit "no-such-split",
        BadSheet "bad-sheet",
        NotAColumn "not-a-column",
        UnknownSystem "unknown-system",
        WhoseSetting "whose-setting",
        BadSetting "bad-setting",
        NotInHistory "not-in-history",
        NotPoints "not-points",
        BadScenario "bad-scenario",
        NotACalibration "not-a-calibration",
        BadHistogram "bad-histogram",
        WhichLeague "which-league",
        SeasonCalledAll "season-called-all",
        AmbiguousPlayer "ambiguous-player",
        TooManyPlayers "too-many-players",
        SamePlayer "same-player",
        ListedTwice "listed-twice",
        RepeatedPlayer "repeated-player",
        TooFewTeams "too-few-teams",
        TooManySeats "too-many-seats",
        BadResult "bad-result",
        BadWinner "bad-winner",
        BadScores "bad-scores",
        BadStatistic "bad-statistic",
        BadScoreboard "bad-scoreboard",
        FutureDate "future-date",
        LongNote "long-note",
        NotInMatch "not-in-match",
        TooManyHere "too-many-here",
        WhichGame "which-game",
        NoSuchGame "no-such-game",
        BadSeries "bad-series",
        UnknownFile "unknown-file",
        BadRiotFile "bad-riot-file",
        BadLinkPair "bad-link-pair",
        BadAnswer "bad-answer",
        BadExport "bad-export",
        NewerExport "newer-export",
        ExportAlone "export-alone",
        ExportOfSeveral "export-of-several",
        BadPublicUrl "bad-public-url",
        BadWebhook "bad-webhook",
        NoRiotKey "no-riot-key",
        BadRiotKey "bad-riot-key",
        BadRiotUrl "bad-riot-url",
        UnknownServer "unknown-server",
        BadMatchId "bad-match-id",
        BadCup "bad-cup",
        BadBotToken "bad-bot-token",
        BadAttachment "bad-attachment",
        BadPrices "bad-prices",
        WhichCup "which-cup",
        WhichFixture "which-fixture",
    }
    /// Nothing is called that.
    NotFound {
        NoSuchRoute "no-such-route",
        NoSuchLeague "no-such-league",
        NoSuchLeagueAmong "no-such-league-among",
        NoSuchSeason "no-such-season",
        NoSuchLink "no-such-link",
        NoSuchPlayer "no-such-player",
        NoSuchPlayerBut "no-such-player-but",
        NoSuchAlias "no-such-alias",
        NoSuchMatch "no-such-match",
        NoMatches "no-matches",
        NoRiotMatch "no-riot-match",
        NoSuchCup "no-such-cup",
        NoChannel "no-channel",
        NoSuchTeam "no-such-team",
        NoSuchFixture "no-such-fixture",
    }
    /// The request does not fit the league as it now stands.
    Conflict {
        LeagueExists "league-exists",
        SeasonExists "season-exists",
        NoFormerRules "no-former-rules",
        ChangedMeanwhile "changed-meanwhile",
        NameTaken "name-taken",
        PlayedTogether "played-together",
        KeyReused "key-reused",
        AlreadyVoid "already-void",
        NotVoid "not-void",
        NothingToUndo "nothing-to-undo",
        NothingToRedo "nothing-to-redo",
        NeedsAnswers "needs-answers",
        LooksRecorded "looks-recorded",
        ImportUndone "import-undone",
        LastOrganiserLink "last-organiser-link",
        TooManyVotes "too-many-votes",
        NobodyHere "nobody-here",
        NotHere "not-here",
        AlreadyHere "already-here",
        NotInSplit "not-in-split",
        NoTeams "no-teams",
        TeamsChanged "teams-changed",
        AlreadyRecorded "already-recorded",
        GamesInPlay "games-in-play",
        LeagueNotEmpty "league-not-empty",
        NoWebhook "no-webhook",
        NoLeagueLadder "no-league-ladder",
        NotNow "not-now",
        ChannelTaken "channel-taken",
        BadMove "bad-move",
        BadBid "bad-bid",
        OverCap "over-cap",
        Unsettles "unsettles",
    }
    /// The input is fine, but has no valid answer.
    NoAnswer {
        NoSplit "no-split",
    }
    /// The caller has shown no link that works.
    Unidentified {
        NeedsLink "needs-link",
        BadLink "bad-link",
    }
    /// The caller may not do that.
    Forbidden {
        NeedsOrganiser "needs-organiser",
        NotYourSignUp "not-your-sign-up",
        NotYourTeam "not-your-team",
        NotYourGame "not-your-game",
        NotRegistered "not-registered",
        Closed "closed",
        LeagueQuota "league-quota",
        MatchQuota "match-quota",
        PlayerQuota "player-quota",
        SignUpQuota "sign-up-quota",
        StorageQuota "storage-quota",
        CrossSite "cross-site",
    }
    /// A limit of the connection, before any operation.
    Transport {
        TooLarge "too-large",
        TimedOut "timed-out",
        Stalled "stalled",
        TooManyRequests "too-many-requests",
        UnknownHost "unknown-host",
    }
    /// Riot or Discord failed or refused.
    Service {
        WebhookGone "webhook-gone",
        DiscordFailed "discord-failed",
        ChannelRefused "channel-refused",
        PostRefused "post-refused",
        RiotRefused "riot-refused",
        RiotRateLimit "riot-rate-limit",
        RiotUnavailable "riot-unavailable",
        RiotTimedOut "riot-timed-out",
        RiotUnreachable "riot-unreachable",
        RiotBadAnswer "riot-bad-answer",
    }
    /// It may work if it is tried again later.
    Unavailable {
        Busy "busy",
        DatabaseLocked "database-locked",
        DiskFull "disk-full",
        DatabaseUnreachable "database-unreachable",
    }
    /// The program or its database has failed. The words may name a path or a host.
    Internal {
        Storage "storage",
        Internal "internal",
    }
}
