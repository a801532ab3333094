"""`pylonsight models`. Heavy imports wait until a command runs."""

import click

from pylonsight_models.commands.listing import export, list_models
from pylonsight_models.commands.making import quantise, train, wrap
from pylonsight_models.commands.running import evaluate, predict
from pylonsight_models.commands.synthesize import synthesize


@click.group(commands=[predict, evaluate, train, quantise, wrap, export, list_models, synthesize])
def models() -> None:
    """Run, train and measure the networks, without a server."""
