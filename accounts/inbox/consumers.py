from core.sockets import Socket


class InboxSocket(Socket):
    """For a page that has no other socket to hear its feed on."""

    async def join(self) -> None:
        await (self.close() if self.user_id is None else self.accept())
