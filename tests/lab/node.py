"""A real Dask scheduler on loopback, or with its address as the argument, a worker for it.

It prints its address when it is ready, and ends when its input does.
"""

import asyncio
import os
import sys

import distributed

HOST = "127.0.0.1"
ON_LOOPBACK = {"host": HOST, "port": 0, "dashboard": False, "dashboard_address": f"{HOST}:0"}

# Dask would otherwise aim a socket somewhere to learn its own address.
distributed.worker.get_ip = lambda *_: HOST


async def main(scheduler=None):
    if scheduler:
        node = await distributed.Worker(scheduler, nthreads=2, **ON_LOOPBACK)
    else:
        node = await distributed.Scheduler(**ON_LOOPBACK)
    print(node.address, flush=True)
    await asyncio.to_thread(sys.stdin.read)
    os._exit(0)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
