"""The progress page: what a learner's steps and answers add up to, under the rules in force."""
