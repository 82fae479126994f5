"""The peer: the `lol` cost as an OR-Tools CP-SAT model."""

from dataclasses import dataclass

from lobbies import ROLES, Player
from ortools.sat.python import cp_model

# Strengths are in hundredths of a point, and the cost in quarters of those, so all are whole.
WEIGHT_TENTHS = dict(zip(ROLES, (10, 14, 13, 11, 12), strict=True))
OFF_ROLE_TENTHS = 8
COST_UNITS = 400
OFF_ROLE_COST = 3 * COST_UNITS


@dataclass(frozen=True)
class Answer:
    cost: float
    proved: bool
    seconds: float


def strength(player: Player, role: str) -> int:
    factor = 10 if role == player.roles[0] else OFF_ROLE_TENTHS
    return player.points * WEIGHT_TENTHS[role] * factor


def solve(players: list[Player], seconds: float) -> Answer | None:
    """The best split that two workers find in the time, or None if the roles allow none."""
    model = cp_model.CpModel()
    teams = range(len(players) // len(ROLES))
    seat = {(p, t, r): model.new_bool_var("") for p in players for t in teams for r in p.roles}
    by_name = {player.name: player for player in players}
    for p in players:
        model.add_exactly_one(seat[p, t, r] for t in teams for r in p.roles)
        if p.partner:
            q = by_name[p.partner]
            for t in teams:
                model.add(sum(seat[p, t, r] for r in p.roles) == sum(seat[q, t, r] for r in q.roles))
    for t in teams:
        for r in ROLES:
            model.add_exactly_one(seat[p, t, r] for p in players if r in p.roles)
    # Teams are interchangeable, so one player's can be fixed.
    model.add_exactly_one(seat[players[0], 0, r] for r in players[0].roles)

    def spread(roles: tuple[str, ...]) -> cp_model.LinearExpr:
        low, high = model.new_int_var(0, 30_000, ""), model.new_int_var(0, 30_000, "")
        for t in teams:
            total = sum(strength(p, r) * seat[p, t, r] for p in players for r in p.roles if r in roles)
            model.add(low <= total)
            model.add(total <= high)
        return high - low

    off_role = sum(taken for (p, _, r), taken in seat.items() if r != p.roles[0])
    model.minimize(4 * spread(ROLES) + sum(spread((r,)) for r in ROLES) + OFF_ROLE_COST * off_role)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 2
    solver.parameters.max_time_in_seconds = seconds
    status = solver.solve(model)
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return None
    return Answer(solver.objective_value / COST_UNITS, status == cp_model.OPTIMAL, solver.wall_time)
