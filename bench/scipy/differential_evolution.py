"""Reads runs as JSON, gives each to SciPy's differential evolution, and prints what it cost."""
import json
import sys
import time

import numpy as np
from scipy.optimize import differential_evolution

PI = np.pi


def functions(size):
    """The twins of those in problems.ts. Each takes one point, or a row for each of many."""
    grades = np.linspace(0, 1, size)
    roots = np.sqrt(np.arange(1, size + 1))

    def weighted_squares(weights):
        return lambda z: (z * z) @ weights

    def ackley(z):
        z = 6.4 * z
        return 20 + np.e - 20 * np.exp(-0.2 * np.sqrt((z * z).sum(-1) / size)) - np.exp(np.cos(2 * PI * z).sum(-1) / size)

    def levy(z):
        w = z / 2
        rest, last = w[..., :-1], w[..., -1]
        middle = (rest**2 * (1 + 10 * np.sin(PI * rest + 1) ** 2)).sum(-1)
        return np.sin(PI * w[..., 0]) ** 2 + middle + last**2 * (1 + np.sin(2 * PI * last) ** 2)

    return {
        "sphere": weighted_squares(np.ones(size)),
        "ellipsoid": weighted_squares(1e6**grades),
        "bent cigar": weighted_squares(np.where(grades == 0, 1, 1e6)),
        "discus": weighted_squares(np.where(grades == 0, 1e6, 1)),
        "Schwefel 1.2": lambda z: (z.cumsum(-1) ** 2).sum(-1),
        "Rosenbrock": lambda z: (100 * (z[..., 1:] + 1 - (z[..., :-1] + 1) ** 2) ** 2 + z[..., :-1] ** 2).sum(-1),
        "Ackley": ackley,
        "Griewank": lambda z: 1 + ((120 * z) ** 2).sum(-1) / 4000 - np.cos(120 * z / roots).prod(-1),
        "Levy": levy,
        "Rastrigin": lambda z: (z * z + 10 - 10 * np.cos(2 * PI * z)).sum(-1),
    }


def solve(problem, bound, target, budget, settings):
    shift, rotation = np.array(problem["shift"]), np.array(problem["rotation"])
    function = functions(len(shift))[problem["name"]]
    members = 15 * len(shift)  # SciPy's default
    generations = 1

    def cost(x):
        return function((x.T - shift) @ rotation)

    def has_arrived(best, convergence):
        nonlocal generations
        generations += 1
        return cost(best) <= target

    started = time.process_time()
    # Its own test of convergence would stop it short of the target, and polishing is another algorithm.
    result = differential_evolution(
        cost,
        [(-bound, bound)] * len(shift),
        maxiter=max(1, -(-budget // members) - 1),
        tol=0,
        polish=False,
        seed=problem["seed"],
        callback=has_arrived,
        **settings,
    )
    return {
        "evaluations": generations * members,
        "seconds": time.process_time() - started,
        "cost": float(result.fun),
        "point": result.x.tolist(),
    }


json.dump([solve(**run) for run in json.load(sys.stdin)], sys.stdout)
