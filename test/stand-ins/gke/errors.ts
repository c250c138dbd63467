const STATUS = {
  400: 'INVALID_ARGUMENT',
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  409: 'ALREADY_EXISTS',
  429: 'RESOURCE_EXHAUSTED',
  501: 'UNIMPLEMENTED',
  503: 'UNAVAILABLE',
};

export class ApiError extends Error {
  readonly code: keyof typeof STATUS;

  constructor(code: keyof typeof STATUS, message: string) {
    super(message);
    this.code = code;
  }

  /** The GKE API's form, with the list that Compute's clients read. */
  get body() {
    const {code, message} = this;
    return {error: {code, message, status: STATUS[code], errors: [{message, domain: 'global', reason: STATUS[code]}]}};
  }
}

export function ensure(condition: unknown, message: string, code: ApiError['code'] = 400): asserts condition {
  if (!condition) throw new ApiError(code, message);
}
