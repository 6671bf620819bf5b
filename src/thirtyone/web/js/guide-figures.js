export const GUIDE = {"laps":[1,2,3,5],"byPlayers":[{"key":"2","scores":[23,24,27,null]}],"byPennies":[{"key":"2","scores":[23,24,27,null]}],"gain":4,"lastGain":3,"winsOfTwo":0.65,"winsOfFour":0.33};
