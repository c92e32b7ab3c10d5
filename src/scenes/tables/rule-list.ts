export { ruleList } from '../../links/rule-list.ts';
