import { SharedSettingsDto } from '../../../campaigns/campaign.dto';
import { type FieldOptions, Flag, Int, Nested, OneOf, Text } from '../../../platform/http/fields';
import {
  ARMY_SIZES,
  type ArmySize,
  DRAWS,
  type GivenSettings,
  MAX_CROWN_POINTS,
  MAX_NEW_TERRITORIES,
  MAX_UNDERDOG_SUBSIDY,
  PRESETS,
  type Prices,
  SETUPS,
} from '../rules/settings';
import { SETTING_NOTES, type SettingName } from '../setting-notes';

const MAX_BATTLES = 1000;
export const MAX_PRICE = 99;
export const MAX_BASE_ARMY = 500;

const Price = (example: number): PropertyDecorator =>
  Int({ optional: true, min: 1, max: MAX_PRICE, example });
const Size = (): PropertyDecorator =>
  OneOf(ARMY_SIZES, {
    optional: true,
    description: 'Of the base army that both sides bring. `standard` unless given.',
  });
const BaseArmy = (): PropertyDecorator =>
  Text({
    optional: true,
    multiline: true,
    min: 0,
    max: MAX_BASE_ARMY,
    description: "The club's own base army, in words. It replaces the one that `armySize` gives.",
    example: 'Four regiments of foot, two of horse and a gun',
  });
const noted = (name: SettingName): FieldOptions => ({
  optional: true,
  description: SETTING_NOTES[name].note,
});

export class HrePricesDto implements Partial<Prices> {
  @Price(1) lightArtillery?: number;
  @Price(2) lightCavalry?: number;
  @Price(2) reiters?: number;
  @Price(2) regularInfantry?: number;
  @Price(3) eliteCavalry?: number;
  @Price(3) eliteInfantry?: number;
  @Price(3) heavyArtillery?: number;
  @Price(5) gendarmes?: number;
}

export class HreArmyListDto {
  @Nested(HrePricesDto, { optional: true, description: 'In troop points.' }) prices?: HrePricesDto;
  @Size() armySize?: ArmySize;
  @BaseArmy() baseArmy?: string;
}

export class HreSettingsDto extends SharedSettingsDto implements GivenSettings {
  @OneOf(Object.keys(PRESETS), { optional: true, description: 'Supplies the settings that are not given.' })
  preset?: GivenSettings['preset'];
  @OneOf(SETUPS, noted('setup')) setup?: GivenSettings['setup'];
  @OneOf(DRAWS, noted('draws')) draws?: GivenSettings['draws'];
  @Int({ ...noted('newTerritories'), min: 1, max: MAX_NEW_TERRITORIES }) newTerritories?: number;
  @Int({ ...noted('battleLimit'), min: 1, max: MAX_BATTLES }) battleLimit?: number;
  @Int({ ...noted('battlesEach'), nullable: true, min: 1, max: MAX_BATTLES }) battlesEach?: number | null;
  @Int({ ...noted('targetScore'), nullable: true, min: 1, max: 1000 }) targetScore?: number | null;
  @Flag(noted('openHands')) openHands?: boolean;
  @Flag(noted('halfReserves')) halfReserves?: boolean;
  @Flag(noted('calendar')) calendar?: boolean;
  @Flag(noted('envoys')) envoys?: boolean;
  @Flag(noted('alliances')) alliances?: boolean;
  @Flag(noted('sieges')) sieges?: boolean;
  @Flag(noted('subsidies')) subsidies?: boolean;
  @Flag(noted('fortunes')) fortunes?: boolean;
  @Flag(noted('upsets')) upsets?: boolean;
  @Int({ ...noted('underdogSubsidy'), min: 0, max: MAX_UNDERDOG_SUBSIDY }) underdogSubsidy?: number;
  @Flag(noted('equalTerms')) equalTerms?: boolean;
  @Flag(noted('treaties')) treaties?: boolean;
  @Flag(noted('inheritance')) inheritance?: boolean;
  @Int({ ...noted('crownPoints'), min: 0, max: MAX_CROWN_POINTS }) crownPoints?: number;
  @Flag(noted('handicap')) handicap?: boolean;
  @Flag(noted('dynasticBonus')) dynasticBonus?: boolean;
  @Nested(HrePricesDto, { optional: true, description: 'In troop points.' }) prices?: HrePricesDto;
  @Size() armySize?: ArmySize;
  @BaseArmy() baseArmy?: string;
}
