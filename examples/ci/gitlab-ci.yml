# Add to .gitlab-ci.yml. Keeps one comment per project and stack on each merge request.
# CI/CD variables: PULUMI_ACCESS_TOKEN, KUBECONFIG (of type File), and GITLAB_TOKEN, a project access token with
# the api scope and the Reporter role, since a job's own token cannot comment.
.each-stack:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  parallel:
    matrix:
      - PROJECT: infra
        STACK: [staging, prod]

review:
  extends: .each-stack
  stage: test
  image:
    name: pulumi/pulumi-nodejs:latest
    entrypoint: [""]
  script:
    - cd "$PROJECT"
    - npm ci
    - >
      npx --no -- pulumi-kube review --stack "$STACK" --fail-on delete,replace
      --out "$CI_PROJECT_DIR/reviews/$PROJECT/$STACK/review.md"
      --full "$CI_PROJECT_DIR/reviews/$PROJECT/$STACK/review-full.md"
  artifacts:
    when: always
    paths: [reviews/]

comment:
  extends: .each-stack
  stage: .post
  when: always
  image:
    name: registry.gitlab.com/gitlab-org/cli:latest
    entrypoint: [""]
  # One at a time, so that two pipelines never both create the comment.
  resource_group: review-$CI_MERGE_REQUEST_IID-$PROJECT-$STACK
  before_script:
    - apk add --no-cache jq
  script:
    - |
      export GITLAB_HOST="$CI_SERVER_URL"
      mkdir -p "reviews/$PROJECT/$STACK" && cd "reviews/$PROJECT/$STACK"
      test -s review.md || echo '❌ **The review did not run**' > review.md
      marker="<!-- pulumi-kube review: $PROJECT $STACK -->"
      printf '%s\n\n%s\n\nFor %s · [log and full report](%s)\n' "$marker" "$(cat review.md)" "$CI_COMMIT_SHA" "$CI_PIPELINE_URL" > comment.md

      notes="projects/$CI_MERGE_REQUEST_PROJECT_ID/merge_requests/$CI_MERGE_REQUEST_IID/notes"
      glab api user > me.json
      glab api --paginate "$notes" > notes.json
      id=$(jq -s --arg marker "$marker" --slurpfile me me.json \
        'add | map(select(.author.id == $me[0].id and (.body | startswith($marker))))[0].id // empty' notes.json)
      if [ -n "$id" ]; then
        glab api --silent --method PUT "$notes/$id" --field body=@comment.md
      elif ! grep -q '^✅ \*\*No changes' review.md; then
        glab api --silent --method POST "$notes" --field body=@comment.md
      fi
