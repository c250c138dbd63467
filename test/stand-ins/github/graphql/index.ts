import {readFileSync} from 'node:fs';
import {buildSchema, graphqlSync, type GraphQLError} from 'graphql';
import {ApiError} from '../model/errors.ts';
import {ok, type Reply, type Request} from '../rest/route.ts';
import {rootOf} from './resolvers.ts';

const schema = buildSchema(readFileSync(new URL('./schema.graphql', import.meta.url), 'utf8'));
const ERROR_TYPES: Record<number, string> = {403: 'FORBIDDEN', 404: 'NOT_FOUND', 422: 'UNPROCESSABLE'};

/** GraphQL errors are returned with status 200, alongside any partial data. */
export function handleGraphql({state, token, body}: Request): Reply {
  const {query: source = '', variables: variableValues, operationName} = body ?? {};
  const {data, errors} = graphqlSync({schema, source, variableValues, operationName, rootValue: rootOf(state, token)});
  const shape = (error: GraphQLError) => {
    if (error.originalError instanceof ApiError)
      return {type: ERROR_TYPES[error.originalError.status], ...error.toJSON()};
    state.violations.push(`GraphQL: ${error.message}`);
    return error.toJSON();
  };
  return ok({data, errors: errors?.map(shape)});
}
