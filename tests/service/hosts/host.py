"""All that the contract suite knows of the place where the service runs."""

from abc import ABC, abstractmethod


class Host(ABC):
    """To run the suite somewhere else, write one of these and list it in conftest.py."""

    @classmethod
    @abstractmethod
    def started(cls, folder, bare_game=False):
        """A context with a new host. `bare_game` adds a game called "bare" to its list."""

    @abstractmethod
    def call(self, method, **params):
        """What a method of Service answers, as JSON data. A refusal is raised as Refused."""

    @abstractmethod
    def watch(self, table_id, **params):
        """A context with a Feed of Service.watch, whose `next` raises a refusal as Refused."""

    @abstractmethod
    def table_from(self, record, seats):
        """Like `create_table`, but the table goes on from `record`."""

    @abstractmethod
    def stored_options(self):
        """The options of every table in the store, by the table's id."""
