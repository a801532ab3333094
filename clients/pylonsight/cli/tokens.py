"""`pylonsight tokens`."""

import click

from pylonsight.cli.connect import Connect, with_server
from pylonsight.cli.output import minute, notice, print_json, print_table, say
from pylonsight_proto.v1 import tokens_pb2 as messages
from pylonsight_proto.v1.tokens_pb2_grpc import TokenServiceStub


@click.group()
def tokens() -> None:
    """Who may use the server. Once a token exists, everyone needs one."""


@tokens.command()
@click.argument("name")
@click.option(
    "--role",
    type=click.Choice(["stream", "view", "admin"]),
    required=True,
    help="stream sends patrols, view reads, and admin also reviews and changes.",
)
@with_server(writes=False)
def create(name: str, role: str, connect: Connect, as_json: bool) -> None:
    """Make a token for an aircraft or a person. It is shown only this once."""
    with connect() as client, client.stub(TokenServiceStub) as stub:
        first = not stub.ListTokens(messages.ListTokensRequest()).tokens
        token = stub.CreateToken(messages.CreateTokenRequest(name=name, role=role))
    if first:
        advice = " No one is an admin: to make more tokens, use --data." * (role != "admin")
        notice(f"From now on everyone needs a token.{advice}")
    if as_json:
        return print_json(token)
    notice(f"The token of {name}, with the role {role}, is shown only this once:")
    say(token.secret)


@tokens.command("list")
@with_server(writes=False)
def list_tokens(connect: Connect, as_json: bool) -> None:
    """Show the tokens' names and roles."""
    with connect() as client, client.stub(TokenServiceStub) as stub:
        listed = stub.ListTokens(messages.ListTokensRequest()).tokens
    if as_json:
        for token in listed:
            print_json(token)
        return
    rows = [
        (
            t.name,
            t.role,
            minute(t.created_time),
            minute(t.revoked_time) if t.revoked_time.seconds else "-",
        )
        for t in listed
    ]
    header = ("NAME", "ROLE", "CREATED (UTC)", "REVOKED (UTC)")
    print_table(header, rows, "No tokens: anyone on the server's own machine may use it.")


@tokens.command()
@click.argument("name")
@with_server(writes=False)
def revoke(name: str, connect: Connect, as_json: bool) -> None:
    """Shut a token out, from calls in progress too."""
    with connect() as client, client.stub(TokenServiceStub) as stub:
        token = stub.RevokeToken(messages.RevokeTokenRequest(name=name))
    if as_json:
        return print_json(token)
    say(f"Revoked the token of {name}.")
