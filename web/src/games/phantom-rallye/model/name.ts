/** The game's name in addresses and in calls to the service. */
export const GAME = "phantom-rallye";
