## Any game's campaign.

no-campaign = { NAME($game) } has no campaign
not-a-campaign = this is not a campaign’s file, as “Export” writes it
campaign-damaged = the campaign in this file is damaged or cut short; use another copy of it
no-such-campaign = there is no such campaign on this server
too-many-campaigns = this server holds its limit of { $limit } campaigns
campaign-moved-on = someone else has just taken this step; look again
game-of-a-campaign = this game belongs to a campaign, so that is done from the campaign’s page, if at all
campaign = Campaign
campaigns = Campaigns
campaign-name = A name for your group
campaign-begin = Begin the campaign
campaign-import = Import a campaign
campaign-export = Export
campaign-export-hint = One file holds the whole campaign, even in mid-game. Import it on the start page of any Four Cures.
campaign-invite-hint = Whoever has this link can take the campaign’s steps, and sit down at its games.
campaign-remove = Remove this campaign
campaign-remove-why = The whole campaign will be deleted for everyone. This cannot be undone, so export it first if in doubt.
back-to-campaign = Back to the campaign
to-the-table = Go to the table
bot-plays-no-campaign = this bot cannot take a campaign’s steps
not-with-campaign = { $flag } cannot be used with --campaign
simulate-month = Month { $month }: { $done } of { $objectives } objectives completed ({ $rate })
simulate-last-games = Each campaign’s last game:
record-is-sealed = a campaign’s game holds sealed things, so its record comes only when it is over; export the campaign to keep a copy
campaign-new = New campaign
