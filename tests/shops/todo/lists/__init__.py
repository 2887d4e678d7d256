"""The lists that can be a cart, each behind its real integration."""

# Their models cannot be built while a test has the clock frozen.
import ical.calendar_stream  # noqa: F401
import todoist_api_python.models  # noqa: F401

from .bring import Bring
from .caldav import CalDav
from .google_tasks import GoogleTasks
from .local import BuiltIn, CoreShoppingList, LocalTodo
from .mealie import Mealie
from .todoist import Todoist

LISTS = {
    kind.domain: kind for kind in (BuiltIn, CoreShoppingList, LocalTodo, CalDav, Bring, Todoist, GoogleTasks, Mealie)
}
