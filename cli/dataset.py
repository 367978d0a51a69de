import argparse

from . import dataset_build, dataset_synth

_ACTIONS = {
    "build": (dataset_build, "have a model draft and refine problems, and keep what the verifier passes"),
    "synth": (dataset_synth, "make a seeded, verified synthetic set, with no model"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    for name, (module, summary) in _ACTIONS.items():
        action = actions.add_parser(name, help=summary, description=summary)
        module.add_arguments(action)
        action.set_defaults(action=module.run)


def run(args: argparse.Namespace) -> int:
    return int(args.action(args))
