"""Tools that propose, show, change, confirm and cancel a plan."""

from dataclasses import replace

from probatio import Optional, Required, Schema

from ...core.action import DAYS, REVISION, Fields, Response, whole_number
from ...errors import InputError
from ...limits import MAX_PLAN_DAYS
from ...plans.actions import schemas as plans
from ...plans.actions.schemas import dinner_response
from ...plans.plan import PlanStatus
from ..sentences.days import spoken_day
from .parameters import A_DAY, ANY_DAY, ANY_RECIPE, ANY_SERVINGS, ANY_SHOP, WORDS
from .replies import added, brief_items, destination, lines, menu, money, number, remarks, shortfalls
from .tool import Ask, Call, Effect, Outcome, Scene, Tool

RECENT_DINNERS = 10

_OF_A_REVISION = Schema({Required("revision", description="The revision of the plan that the user saw"): REVISION})


def _report(scene: Scene, plan: Response, heading: str) -> Outcome:
    """Return a plan's groceries under a heading and, for a proposal, the question whether to send them."""
    data = plan | {"items": brief_items(plan["items"])}
    total = plan["total"] is not None and scene.say("total", total=money(scene, plan["total"]))
    to = destination(scene, plan["shop"])
    if plan["status"] != PlanStatus.PROPOSED:
        count = len(added(plan["items"]))
        groceries = scene.say("filled", count=count, to=to) if count else scene.say("added_nothing")
        return Outcome(
            lines(heading, groceries, total or None, shortfalls(scene, plan["items"]), *remarks(scene, plan)), data
        )
    ask = Ask(scene.say("ask_confirm", to=to), Call(CONFIRM_PLAN.name, {"revision": plan["revision"]}))
    groceries = scene.say("to_buy", count=len(plan["items"]))
    return Outcome(lines(heading, groceries, total or None, *plan["notes"]), data, ask)


def _change(scene: Scene, plan: Response, heading: str) -> Outcome:
    """Report on a plan that the person has seen before, without the notes on its menu."""
    seen = {note for live in scene.runtime.coordinator.current().live_plans for note in live.menu_notes}
    return _report(scene, plan | {"notes": [note for note in plan["notes"] if note not in seen]}, heading)


def _span(scene: Scene, plan: Response) -> dict[str, str]:
    return {"start": spoken_day(scene, plan["start"]), "end": spoken_day(scene, plan["end"])}


def _whole(scene: Scene, plan: Response) -> Outcome:
    heading = scene.say("proposal" if plan["status"] == PlanStatus.PROPOSED else "plan", **_span(scene, plan))
    on_the_menu = " ".join(dinner["warning"] or "" for dinner in plan["dinners"])
    notes = [note for note in plan["notes"] if note not in on_the_menu]
    return _report(scene, plan | {"notes": notes}, lines(heading, menu(scene, plan["dinners"])))


async def _async_newest(scene: Scene) -> Response:
    plan = await scene.async_act(plans.GET_PLAN)
    if scene.runtime.coordinator.current().plan is None:
        raise InputError("no_plan")
    return plan


def _start_of(scene: Scene, revision: int) -> object:
    return next(
        (plan.start for plan in scene.runtime.coordinator.current().live_plans if plan.revision == revision), None
    )


async def _async_propose(scene: Scene, fields: Fields) -> Outcome:
    return _whole(scene, await scene.async_act(plans.PLAN_WEEK, **fields, review=True))


async def _async_get(scene: Scene, fields: Fields) -> Outcome:
    plan = await scene.async_act(plans.GET_PLAN)
    snapshot = scene.runtime.coordinator.current()
    if day := fields.get("day"):
        return _dinner_on(scene, day.isoformat())
    dinners = [dinner_response(one, snapshot) for one in sorted(snapshot.state.dinners(), key=lambda one: one.date)]
    today = snapshot.today.isoformat()
    eaten = [one for one in dinners if one["date"] < today][-RECENT_DINNERS:]
    recent = {"recent_dinners": eaten}
    if fields.get("recent"):
        return Outcome(lines(scene.say("recent"), menu(scene, eaten)) if eaten else scene.say("no_recent"), recent)
    if snapshot.plan is None:
        return Outcome(scene.say("no_plan"), {"status": PlanStatus.IDLE} | recent)
    # Planning ahead leaves this week's dinners to be eaten first.
    sooner = [one for one in dinners if today <= one["date"] < plan["start"]]
    outcome = _whole(scene, plan)
    return replace(
        outcome, speech=lines(menu(scene, sooner), outcome.speech), data=outcome.data | recent | {"before": sooner}
    )


def _dinner_on(scene: Scene, day: str) -> Outcome:
    snapshot = scene.runtime.coordinator.current()
    state = snapshot.state
    proposed = (dinner for plan in state.proposals for dinner in plan.dinners)
    for phrase, dinners in (("dinner", state.dinners()), ("dinner_proposed", proposed)):
        if dinner := next((one for one in dinners if one.date.isoformat() == day), None):
            speech = lines(
                scene.say(phrase, day=spoken_day(scene, day), title=dinner.title), *snapshot.warnings(dinner)
            )
            return Outcome(speech, {"dinner": dinner_response(dinner, snapshot), "confirmed": phrase == "dinner"})
    return Outcome(scene.say("no_dinner", day=spoken_day(scene, day)), {"dinner": None})


async def _async_confirm(scene: Scene, fields: Fields) -> Outcome:
    if (revision := fields.get("revision")) is not None:
        plan = await scene.async_act(plans.CONFIRM_PLAN, start=_start_of(scene, revision), revision=revision)
        return _change(scene, plan, scene.say("confirmed"))
    outcome = _whole(scene, plan := await _async_newest(scene))
    if plan["status"] != PlanStatus.INCOMPLETE:
        return outcome
    return replace(outcome, ask=Ask(scene.say("ask_retry"), Call(CONFIRM_PLAN.name, {"revision": plan["revision"]})))


async def _async_cancel(scene: Scene, fields: Fields) -> Outcome:
    if (revision := fields.get("revision")) is not None:
        plan = await scene.async_act(plans.CANCEL_PLAN, start=_start_of(scene, revision), revision=revision)
        return Outcome(lines(scene.say("cancelled", **_span(scene, plan)), *plan["notes"]), plan)
    plan = await _async_newest(scene)
    phrase = "ask_drop" if plan["status"] == PlanStatus.PROPOSED else "ask_cancel"
    call = Call(CANCEL_PLAN.name, {"revision": plan["revision"]})
    return Outcome("", ask=Ask(scene.say(phrase, **_span(scene, plan)), call))


async def _async_swap(scene: Scene, fields: Fields) -> Outcome:
    day = fields["day"]
    plan = await scene.async_act(
        plans.SWAP_DINNER, date=day, recipe=fields.get("recipe"), servings=fields.get("servings")
    )
    dinner = next(one for one in plan["dinners"] if one["date"] == day.isoformat())
    servings = number(scene, dinner["servings"])
    return _change(scene, plan, scene.say("swapped", day=spoken_day(scene, day), title=dinner["title"], count=servings))


def _ask_swap(scene: Scene, fields: Fields) -> str:
    day = spoken_day(scene, fields["day"])
    if "recipe" in fields:
        return scene.say("ask_swap_for", day=day, title=scene.runtime.coordinator.files.recipes[fields["recipe"]].title)
    if "servings" in fields:
        return scene.say("ask_servings", day=day, count=number(scene, fields["servings"]))
    return scene.say("ask_swap", day=day)


async def _async_skip(scene: Scene, fields: Fields) -> Outcome:
    plan = await scene.async_act(plans.SKIP_DINNER, date=fields["day"])
    return _change(scene, plan, scene.say("skipped", day=spoken_day(scene, fields["day"])))


async def _async_move(scene: Scene, fields: Fields) -> Outcome:
    plan = await scene.async_act(plans.MOVE_DINNER, date=fields["day"], to=fields["to"])
    days = {fields["day"].isoformat(), fields["to"].isoformat()}
    moved = menu(scene, (dinner for dinner in plan["dinners"] if dinner["date"] in days))
    return replace(_report(scene, plan, ""), speech=lines(scene.say("moved"), moved))


PROPOSE_PLAN = Tool(
    name="propose_plan",
    description="Make a new meal plan (menu) for the week or for some days. Nothing is bought yet.",
    schema=Schema(
        {
            Optional("days", description="How many days, if the user said so"): DAYS,
            Optional("dinners", description="How many dinners, if the user said so"): whole_number(0, MAX_PLAN_DAYS),
            Optional("start", description="'next week' or YYYY-MM-DD, if the user said so"): WORDS,
            **ANY_SERVINGS,
            **ANY_SHOP,
        }
    ),
    effect=Effect.PROPOSE,
    handler=_async_propose,
    question=lambda scene, _fields: scene.say("ask_propose"),
)
GET_PLAN = Tool(
    name="get_plan",
    description="Show what is for dinner on a day. Without a day: the whole menu. Day 'last week': recent dinners.",
    schema=Schema(ANY_DAY),
    effect=Effect.READ,
    handler=_async_get,
)
CONFIRM_PLAN = Tool(
    name="confirm_plan",
    description="Put the groceries of the proposed plan in the cart. Only after the user has seen it and said yes.",
    schema=_OF_A_REVISION,
    effect=Effect.REVISE,
    handler=_async_confirm,
)
CANCEL_PLAN = Tool(
    name="cancel_plan",
    description="Throw away the whole plan, and take its groceries out of the cart.",
    schema=_OF_A_REVISION,
    effect=Effect.REVISE,
    handler=_async_cancel,
)
SWAP_DINNER = Tool(
    name="swap_dinner",
    description="Change the dinner of one day in the plan. With only the day, another dish is chosen.",
    schema=Schema({**A_DAY, **ANY_RECIPE, **ANY_SERVINGS}),
    effect=Effect.REVISE,
    handler=_async_swap,
    question=_ask_swap,
)
SKIP_DINNER = Tool(
    name="skip_dinner",
    description="Take the dinner of one day off the plan.",
    schema=Schema(A_DAY),
    effect=Effect.REVISE,
    handler=_async_skip,
    question=lambda scene, fields: scene.say("ask_skip", day=spoken_day(scene, fields["day"])),
)
MOVE_DINNER = Tool(
    name="move_dinner",
    description="Move the dinner of one day to another day.",
    schema=Schema({**A_DAY, Required("to", description="The other day"): WORDS}),
    effect=Effect.REVISE,
    handler=_async_move,
    question=lambda scene, fields: scene.say(
        "ask_move", day=spoken_day(scene, fields["day"]), to=spoken_day(scene, fields["to"])
    ),
)
