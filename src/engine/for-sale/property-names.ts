/** From property 1, the worst, to 30. */
const NAMES = [
  'Cardboard box',
  'Old barrel',
  'Outhouse',
  'Doghouse',
  'Tent',
  'Cave',
  'Igloo',
  'Tin shack',
  'Treehouse',
  'Caravan',
  'Beach hut',
  'Yurt',
  'Log cabin',
  'Houseboat',
  'Cottage',
  'Bungalow',
  'Windmill',
  'Farmhouse',
  'Town house',
  'Lighthouse',
  'Ski chalet',
  'Pagoda',
  'Seaside villa',
  'Manor',
  'Superyacht',
  'Private island',
  'Castle',
  'Palace',
  'Skyscraper',
  'Space station',
] as const;

export type PropertyName = ReturnType<typeof propertyName>;

export function propertyName(card: number) {
  return NAMES[card - 1] ?? 'Empty lot';
}
