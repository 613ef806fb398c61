# Copy to .github/workflows/. Keeps one comment per project and stack on each pull request.
name: Review
on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  review:
    # A preview runs the pull request's code with your credentials. Forks get none.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include:
          - { project: infra, stack: staging }
          - { project: infra, stack: prod }
    # One run at a time, so that an older commit's report never lands last.
    concurrency: review-${{ github.event.number }}-${{ matrix.project }}-${{ matrix.stack }}
    env:
      PROJECT: ${{ matrix.project }}
      STACK: ${{ matrix.stack }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # With no command, this only installs the CLI.
      - uses: pulumi/actions@v6
      - run: npm ci
        working-directory: ${{ matrix.project }}

      - name: Preview
        working-directory: ${{ matrix.project }}
        env:
          PULUMI_ACCESS_TOKEN: ${{ secrets.PULUMI_ACCESS_TOKEN }}
          REVIEW_KUBECONFIG: ${{ secrets.REVIEW_KUBECONFIG }}
        run: |
          export KUBECONFIG="$RUNNER_TEMP/kubeconfig"
          (umask 077 && printenv REVIEW_KUBECONFIG > "$KUBECONFIG")
          npx --no -- pulumi-kube review --stack "$STACK" --fail-on delete,replace \
            --out "$RUNNER_TEMP/review.md" --full "$RUNNER_TEMP/review-full.md"

      - name: Keep the full report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: review-${{ strategy.job-index }}
          path: ${{ runner.temp }}/review-full.md
          overwrite: true

      - name: Comment
        if: ${{ !cancelled() }}
        working-directory: ${{ runner.temp }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
          COMMIT: ${{ github.event.pull_request.head.sha }}
        shell: bash
        run: |
          test -s review.md || echo '❌ **The review did not run**' > review.md
          marker="<!-- pulumi-kube review: $PROJECT $STACK -->"
          run="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"
          printf '%s\n\n%s\n\nFor %s · [log and full report](%s)\n' "$marker" "$(cat review.md)" "$COMMIT" "$run" > comment.md

          issues="repos/$GITHUB_REPOSITORY/issues"
          id=$(gh api --paginate "$issues/$NUMBER/comments" | jq -s --arg marker "$marker" \
            'add | map(select(.user.login == "github-actions[bot]" and (.body | startswith($marker))))[0].id // empty')
          if [ -n "$id" ]; then
            gh api --silent --method PATCH "$issues/comments/$id" --field body=@comment.md
          elif ! grep -q '^✅ \*\*No changes' review.md; then
            gh api --silent --method POST "$issues/$NUMBER/comments" --field body=@comment.md
          fi
