"""Released members of `Table` that nothing here uses any more. They are now its presenter's."""

from bot.tables.game import Places
from bot.tables.painter import Name, Painter, Urgency
from bot.tables.presenter import Presenter
from bot.tables.scenes import Panel, Scene


class ReleasedTable:
    presenter: Presenter

    @property
    def places(self) -> Places:
        return self.presenter.messages.places

    @property
    def painter(self) -> Painter:
        return self.presenter.painter

    @property
    def without_message(self) -> set[Name]:
        return self.presenter.messages.unreachable

    @property
    def between_turns(self) -> bool:
        return self.presenter.between_turns

    @property
    def waits_for_panel(self) -> bool:
        return self.presenter.waits_for_panel

    @property
    def pinging(self) -> bool:
        return bool(self.presenter.pings())

    def scene(self) -> Scene:
        return self.presenter.scene()

    def panel(self, seat: int) -> Panel:
        return self.presenter.panel(seat)

    def urgency(self, name: Name) -> Urgency:
        return self.presenter.urgency(name)
