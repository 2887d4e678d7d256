"""Tools that propose, show, change, confirm and cancel a plan, and rate its dinners."""

from dataclasses import replace
from datetime import date

from probatio import Optional, Required, Schema

from ...core.action import DAYS, RATING, REVISION, Fields, Response, whole_number
from ...core.snapshot import Snapshot
from ...errors import InputError
from ...limits import MAX_PLAN_DAYS
from ...plans.actions import ratings, schemas as plans
from ...plans.actions.schemas import dinner_response
from ...plans.plan import PlanStatus
from .parameters import A_DAY, ANY_DAY, ANY_RECIPE, ANY_SERVINGS, ANY_SHOP, WORDS
from .replies import (
    added,
    brief_items,
    destination,
    food_name,
    lines,
    listed,
    menu,
    money,
    number,
    remarks,
    shortfalls,
    spoken_day,
)
from .tool import Call, ChatContext, Effect, PendingCall, Tool, ToolOutput

RECENT_DINNERS = 10

_REVISION_SCHEMA = Schema({Required("revision", description="The revision of the plan that the user saw"): REVISION})


def _report(chat: ChatContext, plan: Response, heading: str) -> ToolOutput:
    """Return a plan's groceries under a heading and, for a proposal, the question whether to send them."""
    data = plan | {"items": brief_items(plan["items"])}
    total = plan["total"] is not None and chat.say("total", total=money(chat, plan["total"], plan["currency"]))
    to = destination(chat, plan["shop"])
    check = (
        chat.say("check", items=listed(chat, [food_name(chat, one) for one in plan["check"]]))
        if plan["check"]
        else None
    )
    if plan["status"] != PlanStatus.PROPOSED:
        count = len(added(plan["items"]))
        groceries = chat.say("filled", count=count, to=to) if count else chat.say("added_nothing")
        return ToolOutput(
            lines(heading, groceries, total or None, check, shortfalls(chat, plan["items"]), *remarks(chat, plan)), data
        )
    pending = PendingCall(chat.say("ask_confirm", to=to), Call(CONFIRM_PLAN.name, {"revision": plan["revision"]}))
    groceries = chat.say("to_buy", count=len(plan["items"]))
    return ToolOutput(lines(heading, groceries, total or None, check, *plan["notes"]), data, pending)


def _report_change(chat: ChatContext, plan: Response, heading: str) -> ToolOutput:
    """Return the report on a plan that the user has seen before, without the notes on its menu."""
    seen = {note for live in chat.snapshot.live_plans for note in live.menu_notes}
    return _report(chat, plan | {"notes": [note for note in plan["notes"] if note not in seen]}, heading)


def _date_range(chat: ChatContext, plan: Response) -> dict[str, str]:
    return {"start": spoken_day(chat, plan["start"]), "end": spoken_day(chat, plan["end"])}


def _report_with_menu(chat: ChatContext, plan: Response) -> ToolOutput:
    heading = chat.say("proposal" if plan["status"] == PlanStatus.PROPOSED else "plan", **_date_range(chat, plan))
    on_the_menu = " ".join(dinner["warning"] or "" for dinner in plan["dinners"])
    notes = [note for note in plan["notes"] if note not in on_the_menu]
    return _report(chat, plan | {"notes": notes}, lines(heading, menu(chat, plan["dinners"])))


async def _async_newest(chat: ChatContext) -> Response:
    plan = await chat.async_act(plans.GET_PLAN)
    if chat.snapshot.plan is None:
        raise InputError("no_plan")
    return plan


def _start_of(snapshot: Snapshot, revision: int) -> date | None:
    return next((plan.start for plan in snapshot.live_plans if plan.revision == revision), None)


async def _async_propose(chat: ChatContext, fields: Fields) -> ToolOutput:
    return _report_with_menu(chat, await chat.async_act(plans.PLAN_WEEK, **fields, review=True))


async def _async_get(chat: ChatContext, fields: Fields) -> ToolOutput:
    plan = await chat.async_act(plans.GET_PLAN)
    snapshot = chat.snapshot
    if day := fields.get("day"):
        return _dinner_on(chat, day.isoformat())
    dinners = [dinner_response(one, snapshot) for one in sorted(snapshot.state.dinners(), key=lambda one: one.date)]
    today = snapshot.today.isoformat()
    eaten = [one for one in dinners if one["date"] < today][-RECENT_DINNERS:]
    recent = {"recent_dinners": eaten}
    if fields.get("recent"):
        return ToolOutput(lines(chat.say("recent"), menu(chat, eaten)) if eaten else chat.say("no_recent"), recent)
    if snapshot.plan is None:
        return ToolOutput(chat.say("no_plan"), {"status": PlanStatus.IDLE} | recent)
    # Planning ahead leaves this week's dinners to be eaten first.
    sooner = [one for one in dinners if today <= one["date"] < plan["start"]]
    output = _report_with_menu(chat, plan)
    return replace(
        output, speech=lines(menu(chat, sooner), output.speech), data=output.data | recent | {"before": sooner}
    )


def _dinner_on(chat: ChatContext, day: str) -> ToolOutput:
    snapshot = chat.snapshot
    state = snapshot.state
    proposed = (dinner for plan in state.proposals for dinner in plan.dinners)
    for phrase, dinners in (("dinner", state.dinners()), ("dinner_proposed", proposed)):
        if dinner := next((one for one in dinners if one.date.isoformat() == day), None):
            speech = lines(chat.say(phrase, day=spoken_day(chat, day), title=dinner.title), *snapshot.warnings(dinner))
            return ToolOutput(speech, {"dinner": dinner_response(dinner, snapshot), "confirmed": phrase == "dinner"})
    return ToolOutput(chat.say("no_dinner", day=spoken_day(chat, day)), {"dinner": None})


async def _async_confirm(chat: ChatContext, fields: Fields) -> ToolOutput:
    if (revision := fields.get("revision")) is not None:
        plan = await chat.async_act(plans.CONFIRM_PLAN, start=_start_of(chat.snapshot, revision), revision=revision)
        return _report_change(chat, plan, chat.say("confirmed"))
    output = _report_with_menu(chat, plan := await _async_newest(chat))
    if plan["status"] != PlanStatus.INCOMPLETE:
        return output
    return replace(
        output, pending=PendingCall(chat.say("ask_retry"), Call(CONFIRM_PLAN.name, {"revision": plan["revision"]}))
    )


async def _async_cancel(chat: ChatContext, fields: Fields) -> ToolOutput:
    if (revision := fields.get("revision")) is not None:
        plan = await chat.async_act(plans.CANCEL_PLAN, start=_start_of(chat.snapshot, revision), revision=revision)
        return ToolOutput(lines(chat.say("cancelled", **_date_range(chat, plan)), *plan["notes"]), plan)
    plan = await _async_newest(chat)
    phrase = "ask_drop" if plan["status"] == PlanStatus.PROPOSED else "ask_cancel"
    call = Call(CANCEL_PLAN.name, {"revision": plan["revision"]})
    return ToolOutput("", pending=PendingCall(chat.say(phrase, **_date_range(chat, plan)), call))


async def _async_swap(chat: ChatContext, fields: Fields) -> ToolOutput:
    day = fields["day"]
    plan = await chat.async_act(
        plans.SWAP_DINNER, date=day, recipe=fields.get("recipe"), servings=fields.get("servings")
    )
    dinner = next(one for one in plan["dinners"] if one["date"] == day.isoformat())
    servings = number(chat, dinner["servings"])
    return _report_change(
        chat, plan, chat.say("swapped", day=spoken_day(chat, day), title=dinner["title"], count=servings)
    )


def _ask_swap(chat: ChatContext, fields: Fields) -> str:
    day = spoken_day(chat, fields["day"])
    if "recipe" in fields:
        return chat.say("ask_swap_for", day=day, title=chat.files.recipes[fields["recipe"]].title)
    if "servings" in fields:
        return chat.say("ask_servings", day=day, count=number(chat, fields["servings"]))
    return chat.say("ask_swap", day=day)


async def _async_skip(chat: ChatContext, fields: Fields) -> ToolOutput:
    plan = await chat.async_act(plans.SKIP_DINNER, date=fields["day"])
    return _report_change(chat, plan, chat.say("skipped", day=spoken_day(chat, fields["day"])))


async def _async_move(chat: ChatContext, fields: Fields) -> ToolOutput:
    plan = await chat.async_act(plans.MOVE_DINNER, date=fields["day"], to=fields["to"])
    days = {fields["day"].isoformat(), fields["to"].isoformat()}
    moved = menu(chat, (dinner for dinner in plan["dinners"] if dinner["date"] in days))
    return replace(_report(chat, plan, ""), speech=lines(chat.say("moved"), moved))


async def _async_rate(chat: ChatContext, fields: Fields) -> ToolOutput:
    which = {"recipe": fields["recipe"]} if "recipe" in fields else {"date": fields.get("day")}
    rated = await chat.async_act(ratings.RATE_DINNER, rating=fields["stars"], **which)
    return ToolOutput(chat.say("rated", title=rated["title"], count=rated["rating"]), rated)


def _ask_rate(chat: ChatContext, fields: Fields) -> str:
    if "recipe" in fields:
        title = chat.files.recipes[fields["recipe"]].title
    else:
        title = spoken_day(chat, fields["day"]) if "day" in fields else chat.say("latest_dinner")
    return chat.say("ask_rate", title=title, count=fields["stars"])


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
    question=lambda chat, _fields: chat.say("ask_propose"),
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
    schema=_REVISION_SCHEMA,
    effect=Effect.REVISE,
    handler=_async_confirm,
)
CANCEL_PLAN = Tool(
    name="cancel_plan",
    description="Throw away the whole plan, and take its groceries out of the cart.",
    schema=_REVISION_SCHEMA,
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
    question=lambda chat, fields: chat.say("ask_skip", day=spoken_day(chat, fields["day"])),
)
MOVE_DINNER = Tool(
    name="move_dinner",
    description="Move the dinner of one day to another day.",
    schema=Schema({**A_DAY, Required("to", description="The other day"): WORDS}),
    effect=Effect.REVISE,
    handler=_async_move,
    question=lambda chat, fields: chat.say(
        "ask_move", day=spoken_day(chat, fields["day"]), to=spoken_day(chat, fields["to"])
    ),
)
RATE_DINNER = Tool(
    name="rate_dinner",
    description="Give a dinner or a recipe 1 to 5 stars.",
    schema=Schema({Required("stars"): RATING, **ANY_RECIPE, **ANY_DAY}),
    effect=Effect.ADD,
    handler=_async_rate,
    question=_ask_rate,
)
