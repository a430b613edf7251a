"""Compile the solver once, so that the test processes do not each do it."""

from engine.solver import is_compiled, warm_up

if __name__ == "__main__" and not is_compiled():
    print("Compiling the solver, which happens once.", flush=True)
    warm_up()
