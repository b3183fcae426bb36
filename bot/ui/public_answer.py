"""Answering a command with a card, which is the request that the bot makes most often."""

from collections.abc import Sequence

import discord
from discord.webhook.async_ import async_context, interaction_message_response_params

from bot.ui.components.messages import Message


async def send(
    interaction: discord.Interaction, message: Message, files: Sequence[discord.File]
) -> int | None:
    """Answer with a public message, and return its id.

    This is the request of `InteractionResponse.send_message`. That goes on to turn Discord's echo
    of the card into objects, at about a twentieth of the cost of a roll, and nothing reads them.
    """
    webhook = interaction.followup
    params = interaction_message_response_params(
        type=discord.InteractionResponseType.channel_message.value,
        previous_allowed_mentions=interaction.client.allowed_mentions,
        files=files,
        **message.parts,
    )
    answer = await async_context.get().create_interaction_response(
        interaction.id,
        interaction.token,
        session=webhook.session,
        proxy=webhook.proxy,
        proxy_auth=webhook.proxy_auth,
        params=params,
    )
    message_id = answer["interaction"].get("response_message_id")
    return int(message_id) if message_id else None
