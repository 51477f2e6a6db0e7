"""Times SciPy's L-BFGS-B on a problem from `timings`, until it is as low as Sentiloom's value."""

import json
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import Bounds, OptimizeResult, minimize

Vector = NDArray[np.float64]
Objective = Callable[[Vector], tuple[float, Vector]]


def link_error(problem: dict[str, Any]) -> Objective:
    a, b, weight = np.array(problem["links"]).T
    a, b, size = a.astype(int), b.astype(int), len(problem["start"])
    sign, weight = np.sign(weight), np.abs(weight)

    def objective(s: Vector) -> tuple[float, Vector]:
        sa, sb = s[a], s[b]
        error = sign - sa * sb
        pull = weight * error
        slope = np.bincount(a, pull * sb, size) + np.bincount(b, pull * sa, size)
        return float(pull @ error), -2 * slope.astype(np.float64)

    return objective


def published(problem: dict[str, Any]) -> Objective:
    links = link_error(problem)

    def objective(x: Vector) -> tuple[float, Vector]:
        value, slope = links(2 * x - 1)
        return value / 4, slope / 2

    return objective


def anchored(problem: dict[str, Any]) -> Objective:
    links = link_error(problem)
    prior, stiffness = (
        np.array([anchor[name] for anchor in problem["anchors"]]) for name in ("prior", "stiffness")
    )

    def objective(s: Vector) -> tuple[float, Vector]:
        value, slope = links(s)
        moved = s - prior
        pull = stiffness * moved
        return value + float(pull @ moved), slope + 2 * pull

    return objective


def main() -> None:
    ours = json.load(sys.stdin)
    problem = ours["problem"]
    objective = anchored(problem) if "anchors" in problem else published(problem)
    start = np.array(problem["start"], dtype=np.float64)
    bounds = Bounds(problem["lower"], problem["upper"])

    def stop_at_our_value(intermediate_result: OptimizeResult) -> None:
        if intermediate_result.fun <= ours["value"]:
            raise StopIteration

    def run() -> tuple[float, float]:
        clock = time.perf_counter()
        theirs = minimize(
            objective,
            start,
            jac=True,
            method="L-BFGS-B",
            bounds=bounds,
            callback=stop_at_our_value,
            options={"maxiter": 2000},
        )
        return time.perf_counter() - clock, float(theirs.fun)

    seconds, value = min(run() for _ in range(3))
    print(
        f"{len(start)} variables, {len(problem['links'])} links; "
        f"{ours['seconds']:.3f} s to {ours['value']:.2f}; SciPy {seconds:.3f} s to {value:.2f}; "
        f"{seconds / ours['seconds']:.1f}x as fast"
    )


if __name__ == "__main__":
    main()
