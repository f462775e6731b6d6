"""What live play costs, over real sockets on loopback, beside a request that does nothing."""
