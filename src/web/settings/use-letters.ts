import { lettersOf } from '../../play/letters.ts';
import { useSettings } from '../storage/use-settings.ts';

export const useLetters = () => lettersOf(useSettings().letters);
