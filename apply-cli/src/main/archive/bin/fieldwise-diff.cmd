@echo off
rem A program for KUBECTL_EXTERNAL_DIFF. kubectl passes two folders, whose files have no extension.
"%~dp0fieldwise.cmd" diff --all-files %*
