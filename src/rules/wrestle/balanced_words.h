#pragma once

#include <string_view>

// Written by balanced_words_bench.

namespace wordring {

/// The size of the dictionary in which the words were found.
constexpr std::size_t balancedDictionarySize = 254600;

/// Each is followed by a space.
constexpr std::string_view balancedWords =
    "aardvark ability acidity adaptor addictive adherence adulation adversity allied allowance ambience amplitude "
    "aplomb apparatus aptly armed artery aspersion asset astutely audition austerity avalanche aviation azalea balmy "
    "bazaar beady bedbug belfry bellhop betrayal boldly boringly brevity buggy bunker bunny burly busily cameo canny "
    "captivity causality celibacy chaos chastity cleverly cockpit collusion coolly corny cozily crazily crutch "
    "curiosity daily datum decidedly deeply deference deftly deify deity delicacy denial densely depiction depot "
    "deviate deviation dexterity diary diligence dimly dingy diplomacy ditch doggedly domed dopey downy dragonfly "
    "drowsy drummer dully dustbin easily edition ejection elegy eminently emulator enemy ensuing epoch erode eviction "
    "exactly exertion expletive exude faintly fairly fervour festivity fiercely fiery finale finely fissure flail "
    "flask fluently fondly forte fracas fruition fudge furry gaily gangway gaudy gazelle genius genre gnarled godly "
    "golfer goody grandeur grandly grandson granola gravy greatly grimly guarantor guffaw gulch guppy hacksaw hardly "
    "hardy harry harshly haughtily heatedly heavily helium hiatus hostility hotly humanity hungrily hypocrisy imitator "
    "immensity incidence injection innards integrity intimacy intricacy invasion jellied keenly kidney ladybug largely "
    "lately latex leash lettuce levee liaison litany logician lookout lorry lotus lousy luckily magician magnesium "
    "magpie maize manacle mangy manned markedly married marry maturity maybe menagerie mentality mercy meringue mildly "
    "millionth missive mobility moody mossy mostly motorway mousy mulch mummy murky museum nappy nearby necktie newsy "
    "niece nippy nobly noisily normality notify notoriety nougat numerator obscurity obstinacy oddity onset opening "
    "openly oracle ordinance overload oxidation pansy parity patience pedantry penalty penance perky petty petunia "
    "pickup piranha plaza pointedly polarity popularly posterity potassium premium primly privacy privation processor "
    "proudly proxy prudence pulsation puree purveyor quietly rarity reality recursion relay rendition renewal repay "
    "reset reuse reveller reverie richly roomy rosary ruckus rummy runny saviour secondly secrecy seedy seniority "
    "serenity shabbily silken slyly snuggle sobriety solidity someday someone sorority specialty species spoof "
    "steadily stopgap stratagem strictly subtlety subway suddenly suited suitor sunny surly swollen takeoff talented "
    "talker tankard tarry tasty tedium terrier tidbit tightly tilde tinny titbit towel trappings treatise turkey "
    "turnip turnout tussle unequaled unity unnamed uranium varsity venue verbiage violation virility vitality vodka "
    "vortex vulgarity walkout walnut webbed weedy weekday whilst wickedly wiper worker workout ";

} // namespace wordring
