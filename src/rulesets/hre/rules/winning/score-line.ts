import { type Of, shape, text, whole } from '../../../../engine/shapes';

export const ScoreLine = shape('HreScoreLineDto', { label: text('Territories'), points: whole(12) });
export type ScoreLine = Of<typeof ScoreLine>;
