import type { CampaignSession } from "../../../campaign/campaign";
import type { Wire } from "../../../net/generated/season0";

export type { CampaignView as Year, Offer, Opened, PlayedGame as Played } from "../../../net/generated/season0";

export type Session = CampaignSession<Wire>;
