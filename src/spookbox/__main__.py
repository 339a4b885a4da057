"""`python -m spookbox` is the `spookbox` command."""

from spookbox.cli import main

if __name__ == "__main__":
    main(prog_name="spookbox")
