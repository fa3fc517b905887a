import { arch, box, gable, oval, panes, type Drawing } from '../ui/drawing.js';

type Setting = 'alley' | 'meadow' | 'snow' | 'sea' | 'desert' | 'town' | 'dusk' | 'space';
type Property = readonly [name: string, setting: Setting, drawing: Drawing];

/** From property 1, the worst, to 30. In the drawings, the ground is at y = 52. */
const PROPERTIES: readonly Property[] = [
  [
    'Cardboard box',
    'alley',
    {
      wood: 'M14 32l7-7h26l-7 7zM40 32l7-7v20l-7 8z',
      sand: box(14, 32, 26, 21) + 'M14 32l-8 7h26l8-7zM21 25l-3-8h26l3 8z',
      line: 'M20 50v-7m-2 2l2-2 2 2M26 50v-7m-2 2l2-2 2 2M32 49h5',
    },
  ],
  [
    'Old barrel',
    'alley',
    {
      wood: 'M19 22q-7 16 0 32h22q7-16 0-32z',
      slate: 'M17 28h26l.8 3H16.2z',
      bark: oval(30, 22, 11, 3),
      black: arch(25, 54, 10, 16),
      line: 'M16 45h9m10 0h9M22 32v21M38 32v21M30 32v5M36 21v-9h4M42 9q4-1 3-5',
    },
  ],
  [
    'Outhouse',
    'meadow',
    {
      wood: 'M19 53V19l22-4v38z',
      bark: 'M15 21v-4l30-6v4z',
      sand: box(23, 24, 14, 29),
      gold: 'M32 28a4 4 0 1 0 0 8 5 5 0 0 1 0-8z',
      line: 'M34 41v3M23 48h14M9 53l-1-5m3 5l1-6M49 53l2-6',
    },
  ],
  [
    'Doghouse',
    'meadow',
    {
      red: 'M15 53V34l15-13 15 13v19z',
      slate: 'M9 36l21-19 21 19-3 3-18-16-18 16z',
      black: arch(23, 53, 14, 18),
      water: 'M46 56l2-5h8l2 5z',
      white: oval(28, 44, 1.4) + oval(32, 44, 1.4),
    },
  ],
  [
    'Tent',
    'meadow',
    {
      pine: gable(42, 44, 14, 26),
      gold: 'M24 22l16 2 14 27-14 3z',
      brick: gable(7, 54, 34, 32),
      black: gable(18, 54, 12, 20),
      line: 'M24 22v-5M24 22L2 50',
    },
  ],
  [
    'Cave',
    'desert',
    {
      stone: 'M3 54l5-19 9-6 5-11 14-3 9 11 7 5 5 23z',
      black: 'M19 54l2-14 9-8 9 7 3 15z',
      gold: 'M26 54q-2-5 2-8l1 3 2-6q6 7 3 11z',
      line: 'M17 29l6 3M45 26l-5 5M10 45l4-3M48 42l3 4',
    },
  ],
  [
    'Igloo',
    'snow',
    {
      white: 'M6 53a23 27 0 0 1 46 0z',
      line: 'M8 44h42M14 34h30M22 28v6M34 27v7M17 34v10M28 34v10M40 34v5M13 44v9M23 44v9',
      ice: arch(31, 55, 22, 19),
      navy: arch(36, 55, 12, 13),
    },
  ],
  [
    'Tin shack',
    'desert',
    {
      slate: box(38, 15, 4, 14),
      silver: 'M11 53l1-24 36 3 1 21z',
      line: 'M17 30v23M22 30v23M27 31v22M32 31v22M37 31v22M43 32v21',
      brick: 'M7 29l1-5 45 5-1 5z' + box(38, 45, 8, 6),
      bark: box(17, 37, 10, 16),
      gold: box(33, 36, 8, 6),
    },
  ],
  [
    'Treehouse',
    'meadow',
    {
      bark: 'M23 55l3-22h8l3 22z',
      leaf: 'M12 32a9 9 0 0 1-1-17 11 11 0 0 1 19-8 11 11 0 0 1 19 8 9 9 0 0 1-1 17z',
      sand: box(20, 22, 20, 14) + box(15, 36, 31, 3),
      red: gable(16, 23, 28, 11),
      black: arch(26, 36, 8, 10),
      line: 'M40 39v15M45 39v15M40 43h5m-5 4h5m-5 4h5',
    },
  ],
  [
    'Caravan',
    'desert',
    {
      white: 'M7 48V35q0-11 12-11h18q13 0 13 15v9z',
      water: box(7, 40, 43, 8),
      ice: box(13, 29, 14, 8),
      gold: box(33, 29, 9, 19),
      black: oval(20, 49, 5),
      silver: oval(20, 49, 2),
      line: 'M50 47h7v7M22 24l-3-6m3 6l4-7',
    },
  ],
  [
    'Beach hut',
    'sea',
    {
      sand: 'M-2 62V52q32-7 64 0v10z',
      white: 'M15 50V28l15-11 15 11v22z',
      water: box(15, 28, 5, 22) + box(40, 28, 5, 22),
      red: 'M11 29l19-15 19 15-2 3-17-13-17 13z' + box(25, 34, 10, 16),
      gold: oval(30, 27, 3) + oval(51, 42, 3, 11),
    },
  ],
  [
    'Yurt',
    'meadow',
    {
      white: box(8, 37, 44, 16),
      cream: 'M6 37q8-9 20-14h8q12 5 20 14z',
      navy: box(8, 40, 44, 3),
      brick: box(24, 39, 12, 14) + box(26, 20, 8, 3),
      line: 'M27 23l-9 14M33 23l9 14M30 39v14M30 17q-4-3 0-6t0-6',
    },
  ],
  [
    'Log cabin',
    'snow',
    {
      pine: gable(42, 50, 17, 34),
      stone: box(14, 16, 6, 14),
      wood: 'M9 53V34l18-13 18 13v19z',
      line: 'M9 48h36M9 43h36M9 38h36M11 33h32M18 28h18',
      white: 'M4 35l23-18 23 18-3 3-20-15-20 15z',
      bark: box(29, 39, 9, 14),
      gold: box(14, 39, 9, 8),
    },
  ],
  [
    'Houseboat',
    'sea',
    {
      black: box(36, 18, 4, 10),
      cream: box(13, 30, 32, 15),
      pine: 'M10 31l4-6h30l4 6z',
      red: 'M3 44h54l-7 11H9z',
      ice: oval(20, 37, 3) + oval(29, 37, 3) + oval(38, 37, 3),
      line: 'M2 57q4-3 8 0t8 0 8 0 8 0 8 0 8 0 8 0M53 44V31l5 2-5 3',
    },
  ],
  [
    'Cottage',
    'meadow',
    {
      brick: box(38, 14, 6, 12),
      white: box(10, 35, 40, 18),
      sand: 'M6 38q2-15 11-17h26q9 2 11 17-12-3-17-1-7-7-14 0-5-2-17 1z',
      pine: arch(26, 53, 8, 14),
      ice: panes([14, 39], [41], 7, 6),
      pink: oval(9, 52, 4, 3) + oval(50, 52, 5, 3),
    },
  ],
  [
    'Bungalow',
    'town',
    {
      cream: box(6, 36, 48, 17),
      slate: 'M2 37l12-11h32l12 11z',
      white: box(37, 41, 14, 12),
      ice: box(10, 41, 12, 7),
      red: box(26, 41, 7, 12),
      line: 'M37 45h14M37 49h14M16 41v7M20 26v-8m-4 1h8m-6 3h4',
    },
  ],
  [
    'Windmill',
    'meadow',
    {
      brick: 'M19 54l5-29h12l5 29z',
      slate: 'M22 26a8 9 0 0 1 16 0z',
      white:
        'M30 22L14 6l-5 5 14 12zM30 22L46 6l5 5-14 12zM30 22L14 38l-5-5 14-10zM30 22l16 16 5-5-14-10z',
      black: arch(26, 54, 8, 11) + oval(30, 22, 2),
    },
  ],
  [
    'Farmhouse',
    'meadow',
    {
      silver: arch(43, 53, 12, 38),
      red: 'M6 53V32l6-11 13-6 13 6 6 11v21z',
      white: box(16, 37, 18, 16) + box(22, 24, 6, 7),
      line: 'M16 37l18 16M34 37L16 53M25 37v16M43 22h12M44 32h11M44 42h11',
    },
  ],
  [
    'Town house',
    'town',
    {
      stone: box(3, 25, 14, 28) + box(43, 21, 14, 32),
      brick: 'M17 53V18h4v-5h5V8h8v5h5v5h4v35z',
      white: panes([20, 27.5, 35], [21, 31], 5, 7) + oval(30, 14, 2) + box(33, 42, 7, 7),
      navy: arch(21, 53, 8, 12),
      ice: panes([7, 47], [30, 40], 6, 6),
    },
  ],
  [
    'Lighthouse',
    'sea',
    {
      gold: 'M30 14L1 7v14zM30 14l29-7v14z',
      stone: 'M10 57l6-7h28l7 7z',
      white: 'M21 51l4-32h10l4 32z' + box(26, 11, 8, 8),
      red: 'M24.2 25h11.6l.9 7H23.3zM22.5 39h15l.8 6H21.7z' + gable(23, 11, 14, 7),
      black: box(22, 18, 16, 2),
    },
  ],
  [
    'Ski chalet',
    'snow',
    {
      ice: 'M-2 46L13 12l12 20L44 7l18 38z',
      wood: 'M11 53V35l19-14 19 14v18z',
      white: 'M4 37l26-21 26 21-3 3-23-18-23 18z',
      gold: panes([20, 27.5, 35], [32], 5, 7) + panes([16, 37], [46], 7, 5),
      bark: box(9, 39, 42, 4) + box(27, 45, 6, 8),
    },
  ],
  [
    'Pagoda',
    'dusk',
    {
      cream: box(18, 42, 24, 11) + box(21, 29, 18, 9) + box(24, 17, 12, 8),
      red: 'M7 39q9 1 14-4h18q5 5 14 4-3 4-9 4H16q-6 0-9-4zM12 26q8 1 12-3h12q4 4 12 3-3 4-8 4H20q-5 0-8-4zM16 14q9 0 14-7 5 7 14 7-3 4-7 4H23q-4 0-7-4z',
      bark: arch(26, 53, 8, 8),
      line: 'M30 7V2M27 30v5M33 30v5M30 18v5',
    },
  ],
  [
    'Seaside villa',
    'desert',
    {
      white: box(5, 33, 40, 18) + box(10, 20, 15, 13),
      brick: gable(7, 21, 21, 8) + 'M25 28h19l4 6H25z',
      navy: arch(10, 51, 7, 12) + arch(21, 51, 7, 12) + arch(32, 51, 7, 12) + arch(15, 31, 5, 7),
      water: 'M9 53h36l4 5H5z',
      line: 'M53 52q2-16-2-30',
      leaf: 'M51 22q-7-4-11 2 2-10 11-5 3-8 9-4-6 1-6 5 6 1 5 8-3-6-8-6z',
    },
  ],
  [
    'Manor',
    'meadow',
    {
      bark: panes([11, 45], [15], 4, 9),
      brick: box(4, 29, 52, 24),
      slate: 'M2 29l6-9h44l6 9z',
      white: box(21, 28, 18, 25) + gable(18, 28, 24, 11),
      ice: panes([7, 14, 42, 49], [33, 43], 4, 6) + box(27, 31, 6, 6),
      navy: arch(27, 53, 6, 12),
      line: 'M24 28v25M36 28v25',
    },
  ],
  [
    'Superyacht',
    'sea',
    {
      silver: 'M20 25l3-6h11l7 6z',
      white: 'M9 41l4-9h4l2-7h21l6 7 6 9zM2 41l57-3-10 16H6z',
      navy: 'M22 27h16l3 4H21zM15 34h29l3 4H14zM5 49h47l-3 5H6z',
      gold: oval(18, 45, 1.5) + oval(27, 45, 1.5) + oval(36, 45, 1.5),
      line: 'M28 19l-2-8m-3 3h8M2 57q4-3 8 0t8 0 8 0 8 0 8 0 8 0 8 0',
    },
  ],
  [
    'Private island',
    'sea',
    {
      gold: oval(8, 22, 4),
      sand: 'M2 54q8-12 28-12t28 12q-28 6-56 0z',
      white: box(12, 33, 24, 13) + box(17, 25, 14, 8),
      water: panes([15, 22, 29], [37], 5, 7) + box(20, 28, 8, 4),
      brick: box(9, 32, 30, 2.5) + box(14, 23, 20, 2.5),
      line: 'M45 48q5-14 1-29',
      leaf: 'M46 19q-8-3-12 4 0-11 11-8 2-9 11-5-6 1-7 6 9 0 9 10-4-7-12-7z',
    },
  ],
  [
    'Castle',
    'meadow',
    {
      silver: box(23, 17, 14, 18),
      stone: 'M16 53V30h4v3h4v-3h4v3h4v-3h4v3h4v-3h4v23z' + panes([5, 44], [24], 11, 29),
      navy: gable(3, 24, 15, 13) + gable(42, 24, 15, 13) + gable(21, 17, 18, 10),
      bark: arch(24, 53, 12, 15),
      red: 'M30 7V1l8 2-8 2z',
      black: panes([9.5, 48.5], [30, 41], 2, 5) + box(29, 21, 2, 5),
    },
  ],
  [
    'Palace',
    'dusk',
    {
      white: box(10, 33, 40, 20) + panes([3, 51], [22], 6, 31) + box(21, 28, 18, 5),
      gold: 'M21 28c-8-11 6-14 9-21 3 7 17 10 9 21zM3 22q-3-5 3-10 6 5 3 10zM51 22q-3-5 3-10 6 5 3 10z',
      plum: arch(25, 53, 10, 16) + arch(14, 49, 6, 11) + arch(40, 49, 6, 11),
      line: 'M30 7V2M3 32h6M51 32h6',
    },
  ],
  [
    'Skyscraper',
    'dusk',
    {
      slate: box(4, 36, 13, 17) + box(43, 30, 13, 23),
      navy: 'M18 53V22h3v-8h5V9h8v5h5v8h3v31z',
      gold:
        panes([21, 26, 31, 36], [25, 32, 39], 3, 4) +
        panes([24, 28.5, 33], [17], 3, 4) +
        box(27, 47, 6, 6),
      ice: panes([8, 48], [39, 46], 4, 3),
      line: 'M30 9V1',
    },
  ],
  [
    'Space station',
    'space',
    {
      water: oval(30, 82, 44, 32),
      leaf: 'M14 53q9-4 16-2l-4 6-9 3zM38 53l10 1 3 6-10-2z',
      silver: box(6, 25, 48, 3) + box(27, 9, 6, 35),
      gold: panes([3, 11, 43, 51], [13, 29], 6, 11),
      white:
        oval(30, 26, 9) +
        'M24 5a6 5 0 0 0 12 0z' +
        oval(8, 5, 1.2) +
        oval(50, 6, 1.3) +
        oval(20, 45, 1.1),
      navy: oval(30, 26, 4),
    },
  ],
];

export function propertyOf(card: number) {
  const [name, setting, drawing] = PROPERTIES[card - 1] ?? ['Empty lot', 'meadow', {}];
  return { name, setting, drawing };
}
