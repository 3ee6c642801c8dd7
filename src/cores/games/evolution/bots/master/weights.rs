//! What `master` has learnt. Rows of traits are in the order of `Trait`. No weight means much alone, since cues overlap.

// The last two rows of `OF_THE_TABLE`.
pub(super) const ANIMAL: usize = 30;
pub(super) const PASS: usize = 31;

/// The rules of thumb; always; the last round; the last but one; food to spare; a rival's cards; its own cards; its
/// animals; rivals' carnivores; going first.
#[rustfmt::skip]
pub(super) const OF_THE_TABLE: [[i16; 10]; 32] = [
    [ 367, -100,  103,  296,   16, -112,  -21,   -1,   96, -108], // Flight
    [ 402, -118, -103,   57,   27,  -50,    2,  -13,   10, -116], // Intellect
    [ 254, -328,  -33, -223,   20, -105, -144,  -77, -194, -200], // Ambush
    [ 260, -210,  273,   27,  -68,  -27,  -80,  -64,  -86,  -67], // Metamorphosis
    [ 448,  121, -330, -182,   56,   59,    6,  -27,  -50,  283], // Viviparous
    [ 304,  398,  -74, -223,   66,  122,  132,   79,  205,  161], // Trematode
    [ 408,  -37,   57, -305, -102,  103,  -14,  -31, -197,   72], // Carnivorous
    [ 199, -412,  346,  704,  141,  -70, -177, -176,  252, -107], // Swimming
    [ 381, -308,  550,   66,   63,  -37,  -36, -275,  266,  -75], // High Body Weight
    [ 442,   54,  390, -121,   87,    1,   29,   -1,  248,    7], // Camouflage
    [ 223, -309,   92,  -23,   33,  -82,  -93,  -94, -166, -206], // Burrowing
    [ 432,  121,   54,  -94,   19,   75,    1,  -15,  247,   77], // Shell
    [ 630,  522,  216,  315,   23,  121,  155,  181,  229,  552], // Running
    [ 390,  -59,   -6,  312,   74,   23,  -16,  -19,  157,  -68], // Mimicry
    [ 640,  456,  -55, -128,  118,  141,  103,  109,  329,  281], // Tail Loss
    [ 391,  -15, -108,  115,   34,   14,   27,  -21,  118,   73], // Ink Cloud
    [ 534,  157, -319,  -42,   60,  -15,   35,   28,  371,  -55], // Poisonous
    [ 366,    0,    0,    0,    0,    0,    0,    0,    0,    0], // Anglerfish
    [ 440,   96,  271,  200,  -68,   67,   77,   54,  -10,  316], // Sharp Vision
    [ 159,  117, -197, -273,   22,  138,    7,    0, -119,  204], // Parasite
    [ 338,  -55,  198,  228,  -99, -134,  -22,  121,  -53,  -20], // Scavenger
    [ 471,  211, -294,  369,   74,   52,   58,   20,  105,  -79], // Piracy
    [ 504,  251,  342,  111,   39,   94,  111,   95,  171,  259], // Grazing
    [ 410,   55, -105,   49,    6,  -70,  -34,   80,  -36,  -45], // Hibernation
    [ 323, -149,   44,  103,    4,   -6,  -48,  -51,  -26, -115], // Specialization A
    [ 308, -152,  106, -166,  -20,  -99,  -74,  -33, -159,  -62], // Specialization B
    [ 293, -242,   64, -337,   62,  -15, -120, -105,   18,    7], // Symbiosis
    [ 160, -408,  122, -246,   60,  -62,  -97, -110, -254, -279], // Communication
    [ 279, -185, -121,  -82,  -75,  -37,   46,   -5, -315, -297], // Cooperation
    [ 330, -141,   29,  107,  -46,  -62, -100,   25,  201,   39], // Fat Tissue
    [ 342,  294,  -97, -509, -128, -116,  -38,   16, -484,  -99], // a new animal
    [ 168, -669, -744,    0,  244,  -31,    3,  -46, -230, -235], // passing
];

/// It is exposed; it hunts; it is guarded; its traits; its need; it swims; and two more. For a pair those are the
/// partner's traits and whether it is exposed; for Carnivorous, the count of prey and the best one's worth; and
/// otherwise whether the host has prey, and whether it can sleep.
#[rustfmt::skip]
pub(super) const OF_THE_HOST: [[i16; 8]; 30] = [
    [ 153,   17, -512, -105, -115, -199,   -3,  -42], // Flight
    [-149,   37,  -48,  -35,  -85, -150,    2,    9], // Intellect
    [-391, -108, -133,  -53,  -38,  -71,  -66,  135], // Ambush
    [-169,  -43,   77,   37,  158,  -46, -103, -338], // Metamorphosis
    [  21,  239,  127,   82,  -98,  104,  294,  220], // Viviparous
    [ 126,  379,  477,  204,   48,  -15,  153,   -5], // Trematode
    [-371,    0,  442,   83,  146, -386,  192,   -6], // Carnivorous
    [ 261,   44, -889, -147,  -32,    0,  -18,  -67], // Swimming
    [ 254,  -41, -994, -142,  -36, -274,  104,  -69], // High Body Weight
    [ 282,   95, -854,   48,  -59, -187,  163,   85], // Camouflage
    [-163,  -76, -101,  -10,  -13,  -64,  -86,  201], // Burrowing
    [ 223,  367,  255,  137,  128,  -32,  256,  109], // Shell
    [ 559,  329,   39,  151,  -31,  -66,  264,  526], // Running
    [ 141,  293, -313,   70,   83, -238,  254,  106], // Mimicry
    [ 402,  350, -173,  150,    9,  -29,  232,  271], // Tail Loss
    [ 236,   99,   16,   39,  -80,  -70,  183,  -91], // Ink Cloud
    [ 586,  287, -891,  -27,    0, -249,   84, -122], // Poisonous
    [   0,    0,    0,    0,    0,    0,    0,    0], // Anglerfish
    [  86,  221,  580,   91,   52, -147,  138,  -34], // Sharp Vision
    [-346,  205,  762,  275,    0, -114,   67,   39], // Parasite
    [-322,    0,  508,  104,   -6,  355,    0,  -56], // Scavenger
    [ -55,  -39,  368,  168,  -24, -199,  -29, -119], // Piracy
    [  54,  204,  530,  215,  -17, -269,   20,  237], // Grazing
    [-198,  181,  429,  123,  121,   94,  247,    0], // Hibernation
    [-109,  -23,  427,   76,  -53,  342,   64,  252], // Specialization A
    [-343,   24,  301,   57,   50,   77,    5, -141], // Specialization B
    [-366, -226,   49,  -28, -135,   96, -130,  -31], // Symbiosis
    [-161, -251,  -34,  -85, -185, -112,  -21, -432], // Communication
    [-346,  180,  219,  139,   73,   61,  246, -544], // Cooperation
    [ 163, -128,  552,   68, -125,  -47,   76, -243], // Fat Tissue
];

/// For a new animal: having none; having under two.
pub(super) const OF_FEW_ANIMALS: [i16; 2] = [241, -430];
pub(super) const OF_PASSING_WITH_NO_ANIMAL: i32 = -898;
/// For each face of a card.
pub(super) const OF_KEEPING: [i16; 30] = [
    -68, -37, -41, -125, 113, -102, 116, -362, -19, 313, -54, 54, 270, 44, 496, -50, 402, 259, -419, 370, -614, 532,
    460, 300, -123, -93, -527, -231, -346, 82,
];

/// The rules of thumb; always; the last round; the food in the bank; an empty bank.
#[rustfmt::skip]
pub(super) const OF_THE_BANK: [[i16; 5]; 12] = [
    [ 500,   59,  176,  -52,   84], // attacking its own
    [ 788,  145,  -78,  148, -273], // attacking a rival
    [ 357,   20,   96,  -80,  273], // robbing its own
    [ 572,  406,  271,  142,   -1], // robbing a rival
    [ 315,  242,  -34,  -99,    0], // feeding
    [ 614, -121,  -27, -190,  469], // burning fat
    [ 841,    9,  183,   68,    0], // grazing
    [ 523, -185,    0,  -74,  -58], // hibernating
    [ 540,  -77, -164,   35, -109], // any other action
    [ 366, -911,  -73, -280, -723], // passing
    [ 366,  186,   18,   39,  217], // ending the turn
    [1220, 1803,  517,  335, 1314], // any answer
];

/// Its shortfall; its worth; it is fed; it has prey; it is exposed; it may starve; it needs no bank; it passes food on;
/// it could burrow.
#[rustfmt::skip]
pub(super) const OF_THE_ACTOR: [[i16; 9]; 9] = [
    [   27,    11,  -264,    61,    -4,   200,  -410,   205,    -9], // attacking its own
    [  -59,   -68,   -21,   116,   -56,  -123,  -527,   416,    55], // attacking a rival
    [  -44,    14,     0,  -218,  -307,   250,  -405,    33,     6], // robbing its own
    [ -265,   -10,     0,  -131,   302,  -282,   -57,    66,   -19], // robbing a rival
    [  156,   136,   219,   -46,   234,   139,  -770,  -442,   111], // feeding
    [  -98,   -23,     0,   313,    23,  -457,  -106,    16,   -34], // burning fat
    [  -23,    -4,    68,   -48,   211,  -107,   268,  -185,    57], // grazing
    [   17,   -47, -1157,  -294,  -250,    15,  -185,  -202,   -54], // hibernating
    [ -160,   -22,   -83,   -11,     2,  -247,   246,   124,     0], // any other action
];

/// Its worth; it is fed; it has prey; it is poisonous.
#[rustfmt::skip]
pub(super) const OF_THE_VICTIM: [[i16; 4]; 4] = [
    [  -54, -1246,  -389, -1039], // attacking its own
    [ -130,   659,   663, -1243], // attacking a rival
    [  -17,     0,  -213,    55], // robbing its own
    [  245,     0,   -76,   290], // robbing a rival
];

/// Early and late in the game, in hundredths of a point.
#[rustfmt::skip]
pub(super) const OF_A_HERD: [[i16; 2]; 11] = [
    [ 388,   -1], // each animal
    [  27,  136], // each of the first two
    [  19,   88], // each trait
    [ 237,  109], // each fat token
    [-120,  -72], // each token needed
    [ -78,   84], // each beyond its share of the bank
    [-307, -194], // each animal that has slept
    [-111,   18], // each that is exposed
    [  10,   -5], // each point of the best such one's worth
    [ 238,   68], // each card in the hand
    [  17,   48], // going first
];

/// The same, for each animal that has it.
#[rustfmt::skip]
pub(super) const OF_A_TRAIT: [[i16; 2]; 30] = [
    [ -13,  -31], // Flight
    [  15,  104], // Intellect
    [  80,   -4], // Ambush
    [-129,  122], // Metamorphosis
    [ 379,  -80], // Viviparous
    [ -71,  -78], // Trematode
    [ 230,  121], // Carnivorous
    [-379,   23], // Swimming
    [ -45,  -46], // High Body Weight
    [ 144,   22], // Camouflage
    [-278, -118], // Burrowing
    [ 212,   24], // Shell
    [ 107,   59], // Running
    [  74,   46], // Mimicry
    [ 355,   16], // Tail Loss
    [ 128,   -8], // Ink Cloud
    [ 275,   23], // Poisonous
    [   0,    0], // Anglerfish
    [  94,   31], // Sharp Vision
    [-290,   99], // Parasite
    [  56,   92], // Scavenger
    [ 636,  290], // Piracy
    [ 184,   65], // Grazing
    [ 440,   37], // Hibernation
    [ 189,  -20], // Specialization A
    [ 320,   -8], // Specialization B
    [ -21,    3], // Symbiosis
    [ -55,  -20], // Communication
    [ 251,  114], // Cooperation
    [  72,   54], // Fat Tissue
];
